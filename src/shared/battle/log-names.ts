// What the log calls ships, flights and speeds: in a stored battle, for the GM, and for one side's players.
import { formatSpeed } from '../flight/readout'
import { groupedBy } from '../grouped-by'
import { memoisedByOne } from '../memo'
import { required } from '../required'
import { formatKms, listed } from '../words'
import { sideName } from './agenda'
import { flightNameOf, flightNames } from './flight-names'
import { nameKnownTo } from './knowledge'
import { contactSideOf } from './known-scene'
import { shipAt, shipNameOf, type Scene } from './scene'
import type { Setup } from './setup'

/** The side whose players are reading, or null for the GM. */
export type Reader = number | null

export interface LogNames {
  readonly scene: Scene
  readonly ship: (id: number) => string
  /** Its flight, if it is in one. */
  readonly unit: (id: number) => string
  readonly speed: (kms: number) => string
  /** The side that the reader takes a ship to be on. */
  readonly sideOf: (id: number) => number
  /** Whether the reader knows that side's name, and what goes on aboard its ships. */
  readonly knowsSide: (side: number) => boolean
}

/** A name that another side has too is followed by its own side's. */
function toldApart(names: readonly string[], setup: Setup): string[] {
  const named = setup.ships.map(({ side }, id) => ({ side, name: required(names[id]) }))
  const shared = new Set(
    groupedBy(named, ({ name }) => name)
      .filter((alike) => alike.some(({ side }) => side !== alike[0].side))
      .map(([{ name }]) => name),
  )
  return named.map(({ side, name }) =>
    name && shared.has(name) ? `${name} (${sideName({ setup }, side)})` : name,
  )
}

const namesForGm = memoisedByOne((setup: Setup) => ({
  ships: toldApart(
    setup.ships.map((_, id) => shipNameOf({ setup }, id)),
    setup,
  ),
  flights: toldApart(flightNames(setup), setup),
}))

/**
 * A stored log's figures are compared with a replay's to tell whether the rules have changed. So it keeps to km/s and
 * to the names of craft, and any scene of the battle will do.
 */
export function storedNames(scene: Scene): LogNames {
  const ship = (id: number): string => required(namesForGm(scene.setup).ships[id])
  const sideOf = (id: number): number => shipAt(scene, id).side
  return { scene, ship, unit: ship, speed: formatKms, sideOf, knowsSide: () => true }
}

/** With the flights as they are in this scene. Contacts go by their own numbers, in a flight or not. */
export function namesFor(scene: Scene, reader: Reader): LogNames {
  const { setup, context } = scene
  const knowsSide = (side: number): boolean => reader === null || side === reader
  const ship = reader === null ? storedNames(scene).ship : (id: number) => nameKnownTo(scene, reader, id)
  const flights = reader === null ? namesForGm(setup).flights : flightNames(setup)

  function unit(id: number): string {
    const { flight, side } = shipAt(scene, id)
    if (!flight || flight.length === 1 || !knowsSide(side)) return ship(id)
    return flightNameOf(scene, id) ? required(flights[id]) : `Flight (${listed(flight.map(ship))})`
  }

  function sideOf(id: number): number {
    const { side } = shipAt(scene, id)
    return reader === null || side === reader ? side : contactSideOf(reader)
  }

  const readout = { units: context.rules.campaign.units, scale: setup.scale }
  return { scene, ship, unit, speed: (kms) => formatSpeed(kms, readout), sideOf, knowsSide }
}

export function knowsAboard({ scene, knowsSide }: LogNames, ship: number): boolean {
  return knowsSide(shipAt(scene, ship).side)
}
