// B14: what a flight is called, in the log, the list and on the map.
import { titleOf } from '../design/design'
import { groupedBy } from '../grouped-by'
import { memoisedByOne } from '../memo'
import { required } from '../required'
import type { Battle } from './battle'
import { shipAt } from './scene'
import type { Setup } from './setup'

/** By ship, as on the flight cards: "Skua flight 2". Empty for one that was not set up in a flight. */
export const flightNames = memoisedByOne(({ ships, designs }: Setup): string[] => {
  const craft = ships.filter(({ flight }) => flight !== null)
  const flights = groupedBy(craft, ({ side, flight }) => `${side} ${flight}`).map((members) => ({
    members,
    side: members[0].side,
    className: titleOf(required(designs[members[0].design])),
  }))
  const names = new Map(
    groupedBy(flights, ({ side, className }) => `${side} ${className}`).flatMap((alike) =>
      alike.flatMap(({ members, className }, place) =>
        members.map((ship) => [ship, `${className} flight ${place + 1}`]),
      ),
    ),
  )
  return ships.map((ship) => names.get(ship) ?? '')
})

/** None for a ship alone, or for a flight that was put together in play. */
export function flightNameOf(battle: Battle, id: number): string | undefined {
  const { flight } = shipAt(battle, id)
  const names = flightNames(battle.setup)
  const isAsSetUp = flight && flight.length > 1 && flight.every((craft) => names[craft] === names[id])
  return (isAsSetUp && names[id]) || undefined
}
