// Sister ships, and how they stand to the library design that they were built from.
import type { Assessment } from '../design/assessment'
import type { Design } from '../design/design'
import { isSameDesign } from '../design/difference'
import type { Stored } from '../stored'
import { changeShips } from './edits'
import type { Fleet } from './fleet'
import type { Vessel } from './assessed-ships'

/** The ships that were built alike from one library design, or from none. */
export interface ShipClass {
  readonly key: string
  readonly assessment: Assessment
  readonly designId?: string
  readonly vessels: readonly Vessel[]
}

export function classesOf(vessels: readonly Vessel[]): ShipClass[] {
  const classes = new Map<string, ShipClass & { vessels: Vessel[] }>()
  for (const vessel of vessels) {
    const designId = vessel.ship.origin?.designId
    const key = JSON.stringify([vessel.ship.design, designId])
    const found = classes.get(key) ?? { key, assessment: vessel.assessment, designId, vessels: [] }
    found.vessels.push(vessel)
    classes.set(key, found)
  }
  return [...classes.values()]
}

/** How a class has fallen behind its library design. */
export interface Drift {
  readonly latest: Stored<Design>
  /** The ships that the GM has neither refitted nor chosen to keep as they are. */
  readonly undecided: readonly Vessel[]
}

/** None while the class is as the library has it. */
export function driftOf({ assessment, vessels }: ShipClass, latest: Stored<Design>): Drift | null {
  if (isSameDesign(assessment.design, latest.value)) return null
  return { latest, undecided: vessels.filter(({ ship }) => ship.origin?.declined !== latest.revision) }
}

/** They are not asked about again until the library design next changes. */
export function keepAsBuilt(fleet: Fleet, ids: readonly string[], { id, revision }: Stored<Design>): Fleet {
  return changeShips(fleet, ids, () => ({ origin: { designId: id, declined: revision } }))
}

export function linkToLibrary(fleet: Fleet, ids: readonly string[], designId: string): Fleet {
  return changeShips(fleet, ids, () => ({ origin: { designId } }))
}
