// The players' own ship: a fleet that exists to hold her, and goes by her name.
import { titleOf, type Design } from '../design/design'
import { addShips } from './edits'
import { emptyFleet, type Fleet, type Origin } from './fleet'

export function ourShipFrom(design: Design, origin?: Origin): Fleet {
  const fleet = addShips(emptyFleet(titleOf(design)), { design, count: 1, origin, keepsName: true })
  return { ...fleet, ourShip: fleet.ships[0]?.id }
}

/** Its ships are others than the first fleet's, so a file that is sent for one of those cannot replace them. */
export function duplicateOf(fleet: Fleet, name: string): Fleet {
  const ships = fleet.ships.map((ship) => ({
    ...ship,
    ...(ship.identity && { identity: undefined }),
    ...(ship.id === fleet.ourShip && { name }),
  }))
  return { ...fleet, name, ships }
}
