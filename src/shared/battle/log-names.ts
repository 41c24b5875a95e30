// What the log calls ships, flights and speeds: in a stored battle, for the GM, and for one side's players.
import { formatSpeed } from '../flight/readout'
import { groupedBy } from '../grouped-by'
import { memoisedByOne } from '../memo'
import { required } from '../required'
import { formatKms } from '../words'
import { sideName } from './agenda'
import { contactFlightName, flightNameOf, originOf, setUpFlights } from './flight-names'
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

/** Of these names, which go by ship, those that more than one side has. */
function sharedAmong(names: readonly (string | undefined)[], { ships }: Setup): Set<string | undefined> {
  const named = ships.map(({ side }, id) => ({ side, name: names[id] }))
  return new Set(
    groupedBy(named, ({ name }) => name)
      .filter((alike) => alike.some(({ side }) => side !== alike[0].side))
      .map(([{ name }]) => name),
  )
}

const sharedNames = memoisedByOne((setup: Setup) => ({
  ships: sharedAmong(
    setup.ships.map((_, id) => shipNameOf({ setup }, id)),
    setup,
  ),
  flights: sharedAmong(
    setUpFlights(setup).map((flight) => flight?.name),
    setup,
  ),
}))

function withSide(scene: Scene, id: number, name: string): string {
  return `${name} (${sideName(scene, shipAt(scene, id).side)})`
}

/** The log has no colour to tell them apart, so a name that another side has too is followed by its own side's. */
function shipNameForGm(scene: Scene, id: number): string {
  const name = shipNameOf(scene, id)
  return sharedNames(scene.setup).ships.has(name) ? withSide(scene, id, name) : name
}

function flightNameForGm(scene: Scene, id: number): string | undefined {
  const [name, { flight }] = [flightNameOf(scene, id), shipAt(scene, id)]
  if (name === undefined || !flight) return undefined
  const { ships, flights } = sharedNames(scene.setup)
  const origin = originOf(scene, flight)
  const isShared = origin ? flights.has(origin.name) : ships.has(shipNameOf(scene, required(flight[0])))
  return isShared ? withSide(scene, id, name) : name
}

/**
 * A stored log's figures are compared with a replay's to tell whether the rules have changed. So it keeps to km/s and
 * to the names of craft, and any scene of the battle will do.
 */
export function storedNames(scene: Scene): LogNames {
  const ship = (id: number): string => shipNameForGm(scene, id)
  const sideOf = (id: number): number => shipAt(scene, id).side
  return { scene, ship, unit: ship, speed: formatKms, sideOf, knowsSide: () => true }
}

/** With the flights as they are in this scene. */
export function namesFor(scene: Scene, reader: Reader): LogNames {
  const { setup, context } = scene
  const knowsSide = (side: number): boolean => reader === null || side === reader
  const ship = reader === null ? storedNames(scene).ship : (id: number) => nameKnownTo(scene, reader, id)

  function unit(id: number): string {
    if (reader === null) return flightNameForGm(scene, id) ?? ship(id)
    return contactFlightName(scene, reader, id) ?? flightNameOf(scene, id) ?? ship(id)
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
