// Generates fleets within a budget.
import { assess, isLegal } from '../design/assessment'
import type { Design } from '../design/design'
import { MAX_SHIPS, type Fleet, type Origin } from '../fleet/fleet'
import { failure, success, type Result } from '../result'
import { diceFrom, seedDice } from '../dice-source'
import { required } from '../required'
import type { Navy } from '../rules/navy'
import type { Rules } from '../rules/rules'
import { capitalised, formatExact, formatPercent } from '../words'
import { roleIn } from './customs'
import { shareBudget, LEAST_SPENT, spentOn, type Purchase } from './fleet/share-budget'
import { assembleFleet } from './fleet/assemble-fleet'
import { libraryClasses } from './fleet/library-classes'
import { hullsOfClass, type ClassCandidate } from './fleet/fleet-classes'
import { newClasses, type NewDesigns } from './fleet/new-classes'
import { measureOf, type MeasureId } from './measures'
import { roleOf, type RoleId } from './roles'
import { orderClasses } from './ships'

export interface LibraryDesign {
  readonly design: Design
  readonly origin?: Origin
}

export interface FleetOrder {
  /** In dollars, ordnance included (C12), unless another measure is given. */
  readonly budget: number
  readonly measure?: MeasureId
  /** Of the leading class. From a library that has none, another class leads. */
  readonly role: RoleId
  readonly from: NewDesigns | { readonly library: readonly LibraryDesign[] }
  /** Designs from a library stay as they are, and take only its colour and names. */
  readonly navy?: Navy
  readonly seed: number
}

export interface FleetOffer {
  readonly fleet: Fleet
  /** In the budget's measure. */
  readonly spent: number
  /** Why less than nine tenths of the budget is spent, when it is. */
  readonly caveat: string | null
}

/** Each attempt designs or picks the classes afresh, and later ones put more of the money into one ship. */
const BOLDNESS = [0, 0, 0.3, 1, 0.6, 1, 0.15, 1, 0.45, 1, 0.8, 1, 0.3, 1, 0.6, 1]

function usable(
  library: readonly LibraryDesign[],
  order: FleetOrder,
  rules: Rules,
): Result<ClassCandidate[]> {
  const { budget } = order
  const { priceOf, format, describe, verb } = measureOf(order)
  const legal = library
    .map(({ design, origin }) => ({ assessment: assess(design, rules), origin }))
    .filter(({ assessment }) => isLegal(assessment))
    .map((one) => ({ ...one, price: priceOf(one.assessment) }))
    .filter(({ price }) => price > 0)
  if (legal.length === 0) {
    return failure(
      'no-designs',
      'There is no legal design to build it from. Choose others, or order new designs.',
    )
  }
  const cheapest = legal.reduce((least, { price }) => Math.min(least, price), Infinity)
  return cheapest > budget
    ? failure(
        'budget-too-small',
        `${capitalised(describe(budget))} buys none of these designs. The cheapest ${verb} ${format(cheapest)}.`,
      )
    : success(legal.filter(({ price }) => price <= budget))
}

/** The last resort: one class, from the more thorough search for a single ship, which can also say why not. */
function loneClass(
  { budget, measure, role, navy, seed }: FleetOrder,
  designs: NewDesigns,
  rules: Rules,
): Result<Purchase[]> {
  const offer = orderClasses({ ...designs, role, budget, measure, navy, seed }, rules)
  if (!offer.ok) return offer
  const { ships, shortfalls } = offer.value
  if (shortfalls.length > 0) return failure('needs-unmet', shortfalls.map(({ message }) => message).join(' '))
  const { squadron } = required(roleOf(role).fleet[0])
  const assessment = required(ships[0])
  const price = measureOf({ measure }).priceOf(assessment)
  return success(shareBudget([{ assessment, price, share: 1, squadron }], budget))
}

function isFull(purchases: readonly Purchase[]): boolean {
  const hulls = purchases.reduce((total, { line, count }) => total + count * hullsOfClass(line), 0)
  return purchases.some(({ line }) => hulls + hullsOfClass(line) > MAX_SHIPS)
}

/** The same order always gives the same fleet. */
export function orderFleet(order: FleetOrder, rules: Rules): Result<FleetOffer> {
  const { budget, measure = 'dollars', from, navy } = order
  const { format, describe } = measureOf(order)
  const lead = roleIn(order.role, rules)
  const dice = diceFrom(seedDice(order.seed))
  const candidates = 'library' in from ? usable(from.library, order, rules) : success([])
  if (!candidates.ok) return candidates

  let purchases: Purchase[] = []
  for (const boldness of BOLDNESS) {
    const aim = { lead, budget, measure, navy, boldness }
    const lines =
      'library' in from ? libraryClasses(candidates.value, aim, dice) : newClasses(from, aim, dice, rules)
    const bought = shareBudget(lines, budget)
    if (spentOn(bought) > spentOn(purchases)) purchases = bought
    const isHopeless = purchases.length === 0 && boldness === 1
    if (spentOn(purchases) >= budget * LEAST_SPENT || isHopeless) break
  }

  if (purchases.length === 0 && !('library' in from)) {
    const lone = loneClass(order, from, rules)
    if (!lone.ok) return lone
    purchases = lone.value
  }

  const spent = spentOn(purchases)
  const isShort = spent < budget * LEAST_SPENT
  if (isShort && isFull(purchases)) {
    return failure(
      'budget-too-large',
      `${capitalised(describe(budget))} is more than a fleet can spend: its limit of ${formatExact(MAX_SHIPS)} ships comes to about ${format(spent)}. Lower the budget, or split it between fleets.`,
    )
  }
  const caveat = isShort
    ? `This spends only ${formatPercent(spent / budget)} of the budget: no mix of these ships comes nearer.`
    : null
  // A fleet's own budget is in dollars.
  const fleet = { ...assembleFleet(purchases, dice, navy), budget: measure === 'dollars' ? budget : 0 }
  return success({ fleet, spent, caveat })
}
