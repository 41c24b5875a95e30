// A fleet's classes, picked from designs that the player already has.
import { craftCountOf } from '../../design/complement'
import type { Dice } from '../../dice-source'
import { best, randomBetween, ranked } from '../choosing'
import { wingRoleIn } from '../customs'
import { likelyRole } from '../likely-role'
import { wingOf, type FleetGoal, type ClassCandidate, type FleetClass } from './fleet-classes'

const MOST_CLASSES = 6
/** The price that suits a class best, as a share of the budget: for the leading class, and for the others. */
const IDEAL_SHARE = { lead: 0.25, other: 0.06 }
/** Against a merit of 1 for each tenfold step from that price. */
const ROLE_MERIT = { lead: 10, escort: 2 }
const LEAD_SHARE = 2

function withWing(line: FleetClass, craft: readonly ClassCandidate[], budget: number): FleetClass {
  const left = budget - line.price
  const wings = craft.flatMap((one) => wingOf(one, line.assessment, Math.min(left, budget / 4)) ?? [])
  return { ...line, wing: best(wings, ({ price, count }) => count * price) }
}

/** Every candidate must be affordable. The cheapest is always among the lines, to make up the sum. */
export function libraryClasses(
  candidates: readonly ClassCandidate[],
  { lead, budget, boldness }: FleetGoal,
  dice: Dice,
): FleetClass[] {
  const priceOf = ({ price }: ClassCandidate): number => price
  const hasComplement = ({ assessment }: ClassCandidate): boolean => craftCountOf(assessment.design) > 0
  const likelyIdOf = ({ assessment }: ClassCandidate): string => likelyRole(assessment).id
  const nearness = (one: ClassCandidate, share: number): number =>
    randomBetween(0, 0.5 + 3 * boldness, dice) - Math.abs(Math.log10(priceOf(one) / (budget * share)))
  const suits = (one: ClassCandidate): boolean => lead.fleet.some(({ role }) => role === likelyIdOf(one))
  const flagship = best(
    candidates,
    (one) =>
      nearness(one, IDEAL_SHARE.lead) +
      (likelyIdOf(one) === lead.id ? ROLE_MERIT.lead : suits(one) ? ROLE_MERIT.escort : 0),
  )
  const others = ranked(
    candidates.filter((one) => one !== flagship),
    (one) => nearness(one, IDEAL_SHARE.other) + (suits(one) ? ROLE_MERIT.escort : 0),
  )
  const isFew = candidates.length <= MOST_CLASSES
  const wanted = new Set(isFew ? others : others.slice(0, MOST_CLASSES - 2).filter(suits))
  const spares = [best(others, (one) => -priceOf(one)), best(others, priceOf)]
  const craft = candidates.filter(
    (one) => likelyIdOf(one) === wingRoleIn(one.assessment.rules) && !hasComplement(one),
  )
  const lines = [...new Set([flagship, ...ranked([...wanted], priceOf), ...spares])].flatMap(
    (one): FleetClass | [] => {
      if (!one) return []
      const role = likelyRole(one.assessment)
      const share = one === flagship ? LEAD_SHARE : wanted.has(one) ? randomBetween(0.6, 1, dice) : 0
      const line = { ...one, share, squadron: role.fleet[0]?.squadron ?? '' }
      return role.id === 'carrier' && !hasComplement(one) ? withWing(line, craft, budget) : line
    },
  )
  // Craft that have a hangar to go to fly alone only to make up the sum.
  const isCarried = ({ assessment }: FleetClass): boolean =>
    lines.some(({ wing, share }) => share > 0 && wing?.assessment === assessment)
  return lines.map((line, index) => (index > 0 && isCarried(line) ? { ...line, share: 0 } : line))
}
