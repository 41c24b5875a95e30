// Generates ships.
import { assess, type Assessment } from '../design/assessment'
import { occupiedSlots } from '../design/build'
import { addCraft } from '../design/complement'
import { failure, success, type Result } from '../result'
import { diceFrom, seedDice, type Dice } from '../dice-source'
import type { Rules } from '../rules/rules'
import { capitalised, formatSm, formatTl, inSentence, quoted } from '../words'
import { best } from './choosing'
import { wingFor } from './fleet/new-classes'
import { measureOf } from './measures'
import type { Needs } from './needs'
import { roleOf } from './roles'
import { compromise, type Shortfall } from './ship/shortfalls'
import { plainCandidate, candidatesFor, type Specification } from './ship/candidates'
import { smallestOfferedSm } from './ship/build-plan'

export interface ShipOrder extends Specification {
  readonly seed: number
}

export interface Offer {
  /** At least one, each with no error and no warning. With shortfalls, they are the nearest that can be had. */
  readonly ships: readonly Assessment[]
  readonly shortfalls: readonly Shortfall[]
}

const SHIPS_OFFERED = 4

/** Two designs are different ships when at least so many systems of one are not in the other. */
const LEAST_DIFFERENCE = 2
const LAPS = 2

function systemsOf(ship: Assessment): string[] {
  return occupiedSlots(ship).map(({ part }) => [part.system, part.weapons?.[0]?.type, part.options].join())
}

function isUnlike(one: Assessment, other: Assessment): boolean {
  const unmatched = systemsOf(other).reduce(
    (left, system) => (left.includes(system) ? left.toSpliced(left.indexOf(system), 1) : left),
    systemsOf(one),
  )
  return one.design.sm !== other.design.sm || unmatched.length >= LEAST_DIFFERENCE
}

function different(candidates: Iterable<Assessment>): Assessment[] {
  const ships: Assessment[] = []
  for (const ship of candidates) {
    if (ships.every((other) => isUnlike(ship, other))) ships.push(ship)
    if (ships.length === SHIPS_OFFERED) break
  }
  return ships
}

/** "SM+8 warship at TL9 within $50M" */
function subjectOf(order: Specification): string {
  const { role, sm, budget } = order
  const hull = sm === undefined ? '' : `${formatSm(sm)} `
  const within = budget === undefined ? '' : ` within ${measureOf(order).describe(budget)}`
  return `${hull}${inSentence(roleOf(role).name)} at ${formatTl(order)}${within}`
}

/** The least that answers the order, its needs aside, or else why nothing does. */
function humblest(order: Specification, dice: Dice, rules: Rules): Result<Assessment> {
  const { budget = Infinity } = order
  const { priceOf, format, describe, verb } = measureOf(order)
  const free = { ...order, budget: undefined, needs: {} }
  const smallest = { ...free, sm: order.sm ?? smallestOfferedSm(rules), grade: 'frugal' } as const
  const cheapest = best([...candidatesFor(smallest, 1, dice, rules)], (ship) => -priceOf(ship))
  if (!cheapest) {
    return failure(
      'no-such-ship',
      `These rules do not offer the systems for a sound ${subjectOf(free)}. Change the TL, or lift a ban.`,
    )
  }
  return priceOf(cheapest) <= budget
    ? success(cheapest)
    : failure(
        'budget-too-small',
        `${capitalised(describe(budget))} buys no ${subjectOf(free)}. The cheapest ${verb} about ${format(priceOf(cheapest))}.`,
      )
}

/** Several different designs, with their hangars empty. */
export function orderClasses(order: ShipOrder, rules: Rules): Result<Offer> {
  const { name, tlCeiling, superscience } = rules.campaign
  if (order.tl > tlCeiling)
    return failure('tl-ceiling', `${quoted(name)} goes no higher than TL${tlCeiling}.`)
  if (order.superscience && superscience === false)
    return failure('superscience', `${quoted(name)} has no superscience.`)
  // Every search starts from the same rolls, so that what one finds the next will find again.
  const dice = (): Dice => diceFrom(seedDice(order.seed))
  const offered = (needs?: Needs): Assessment[] =>
    different(candidatesFor({ ...order, needs }, LAPS, dice(), rules))
  const attempt = (needs: Needs): Assessment | undefined => plainCandidate({ ...order, needs }, dice(), rules)

  const ships = offered(order.needs)
  if (ships.length > 0) return success({ ships, shortfalls: [] })
  const unneedy = attempt({})
  const plain = unneedy ? success(unneedy) : humblest(order, dice(), rules)
  if (!plain.ok) return plain
  const { shortfalls, needs, ship } = compromise(order.needs ?? {}, plain.value, subjectOf(order), attempt)
  const nearest = offered(needs)
  return success({ ships: nearest.length > 0 ? nearest : [ship], shortfalls })
}

/** C21: as many craft as its hangars hold and the rest of the budget buys. */
function withWing(carrier: Assessment, order: ShipOrder, rules: Rules): Assessment {
  const budget = order.budget && order.budget - measureOf(order).priceOf(carrier)
  const dice = diceFrom(seedDice(order.seed))
  const wing = wingFor(carrier, { ...order, budget }, dice, rules)
  return wing ? assess(addCraft(carrier.design, wing.assessment.design, wing.count), rules) : carrier
}

/** Several different designs, a carrier with its complement. The same order always gives the same ones. */
export function orderShips(order: ShipOrder, rules: Rules): Result<Offer> {
  const offer = orderClasses(order, rules)
  if (!offer.ok || order.role !== 'carrier') return offer
  const { ships, shortfalls } = offer.value
  const consorts = ships.map(({ design }) => design)
  return success({ ships: ships.map((ship) => withWing(ship, { ...order, consorts }, rules)), shortfalls })
}
