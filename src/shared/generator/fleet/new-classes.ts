// A fleet's classes, designed for it.
import type { Assessment } from '../../design/assessment'
import type { Dice } from '../../dice-source'
import type { Rules } from '../../rules/rules'
import { randomBetween } from '../choosing'
import { wingRoleIn } from '../customs'
import { measureOf } from '../measures'
import type { Needs } from '../needs'
import { roleOf } from '../roles'
import { firstCandidate, type Specification } from '../ship/candidates'
import { fuelKey, offeredHulls, smallestOfferedSm } from '../ship/build-plan'
import { priceOfClass, wingOf, type FleetGoal, type FleetClass, type Wing } from './fleet-classes'

export interface NewDesigns {
  readonly tl: number
  readonly superscience: boolean
  /** Thrust, delta-v and FTL hold for every ship that is not carried; the rest for the leading class. */
  readonly needs?: Needs
}

/** A navy likes to stock one fuel. */
const LOYALTY = 0.4
/** Of a carrier's allowance, what is kept back for its wing. */
const WING_SHARE = 0.25
/** A wing is of the largest craft of which the hangars hold this many. */
const LEAST_WING = 8
/** A hull is three times the price of the one below, so a design costs about this much of its allowance. */
const USUAL_SPEND = 0.6

/** The craft for a carrier's hangars, within the order's budget. */
export function wingFor(
  carrier: Assessment,
  order: Specification,
  dice: Dice,
  rules: Rules,
): Wing | undefined {
  const role = wingRoleIn(rules)
  const { most } = roleOf(role).sizes
  const hull = offeredHulls(rules).findLast(
    ({ sm, massTons }) => sm <= most && massTons * LEAST_WING <= carrier.hangarTons.value,
  )
  const craft = firstCandidate(
    { ...order, role, sm: hull?.sm ?? smallestOfferedSm(rules), needs: {} },
    dice,
    rules,
  )
  return (
    craft &&
    wingOf({ assessment: craft, price: measureOf(order).priceOf(craft) }, carrier, order.budget ?? Infinity)
  )
}

/** An escort with at least half of the flagship's thrust, if there can be one. */
function keepingUp(
  order: Specification,
  flagship: Assessment,
  dice: Dice,
  rules: Rules,
): Assessment | undefined {
  const accelerationG = Math.max(flagship.accelerationG.value / 2, order.needs?.accelerationG ?? 0)
  return firstCandidate({ ...order, needs: { ...order.needs, accelerationG } }, dice, rules)
}

/** None if the leading class cannot be had on its allowance. */
export function newClasses(
  { tl, superscience, needs = {} }: NewDesigns,
  { lead, budget, measure, navy, boldness }: FleetGoal,
  dice: Dice,
  rules: Rules,
): FleetClass[] {
  const { accelerationG, deltaVKms, ftlRating } = needs
  const lines: FleetClass[] = []
  for (const { role, share, ships, squadron } of lead.fleet) {
    const flagship = lines[0]
    const classes = lines.flatMap(({ assessment, wing }) =>
      wing ? [assessment, wing.assessment] : assessment,
    )
    const usual = Math.min(
      (budget * share * randomBetween(0.8, 1.2, dice)) / ships / USUAL_SPEND,
      budget * share,
    )
    const left = budget - (flagship ? priceOfClass(flagship) : 0)
    const allowance = flagship ? Math.min(usual + left * boldness, left) : usual + (budget - usual) * boldness
    const order: Specification = {
      role,
      tl,
      superscience,
      navy,
      measure,
      budget: allowance * (role === 'carrier' ? 1 - WING_SHARE : 1),
      needs: flagship ? { accelerationG, deltaVKms, ftlRating } : needs,
      leanings: flagship && { [fuelKey(flagship.assessment.mainDrive?.system)]: LOYALTY },
      consorts: classes.map(({ design }) => design),
    }
    const assessment =
      (flagship && keepingUp(order, flagship.assessment, dice, rules)) ?? firstCandidate(order, dice, rules)
    if (!assessment && !flagship) return []
    // An escort too small for its role is no escort, while the money could go to a class that is one.
    if (!assessment || (flagship && boldness === 0 && assessment.design.sm < roleOf(role).sizes.least))
      continue
    const price = measureOf(order).priceOf(assessment)
    const wing =
      role === 'carrier'
        ? wingFor(assessment, { ...order, budget: allowance - price }, dice, rules)
        : undefined
    const isIdle = role === 'carrier' && !wing
    if (isIdle && !flagship && boldness < 1) return []
    if (!isIdle || !flagship) lines.push({ assessment, price, share, squadron, wing })
  }
  return lines
}
