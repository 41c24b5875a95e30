// B14: the craft that start a battle in one flight, and so share a card.
import { groupedBy, inBatches } from '../grouped-by'
import type { Rules } from '../rules/rules'
import { designOf, type Fleet, type Ship } from './fleet'

/** Small craft of one class, squadron and carrier, in their order. One with no other of its kind is in none. */
export function flightsAmong(ships: readonly Ship[], fleet: Fleet, rules: Rules): [Ship, ...Ship[]][] {
  const { largestSm, mostCraft } = rules.battle.flights
  const small = ships.filter((ship) => designOf(fleet, ship).sm <= largestSm)
  return groupedBy(small, ({ design, squadron, carriedBy }) => JSON.stringify([design, squadron, carriedBy]))
    .filter((alike) => alike.length > 1)
    .flatMap((alike) => inBatches(alike, mostCraft))
}
