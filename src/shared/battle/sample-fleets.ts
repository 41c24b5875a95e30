// Two small fleets of stock ships, for a first battle.
import type { Design } from '../design/design'
import { addShips } from '../fleet/edits'
import { emptyFleet, FLEET_COLOURS, type Fleet } from '../fleet/fleet'

const SIDES = [
  { name: 'Harbour Watch', classes: { Longbow: 1, Gannet: 2 } },
  { name: 'Corsairs', classes: { Longbow: 1, Marten: 2, Skua: 4 } },
] as const

export function skirmishFleets(stock: readonly Design[]): Fleet[] {
  return SIDES.map(({ name, classes }, side) =>
    Object.entries(classes).reduce(
      (fleet, [kind, count]) => {
        const design = stock.find((each) => each.name === kind)
        return design ? addShips(fleet, { design, count }) : fleet
      },
      emptyFleet(name, FLEET_COLOURS[side]),
    ),
  )
}
