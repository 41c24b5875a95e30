import { titleOf } from '@shared/design/design'
import { squadronsOf, STATUSES, type Fleet } from '@shared/fleet/fleet'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { matching, searchable } from '@shared/search'
import { markRaw } from 'vue'

export const ROW_HEIGHT = 34

/** A squadron's heading, which stands for all its ships that are shown, or else one ship. */
export interface RosterRow {
  readonly key: string
  readonly squadron: string
  readonly vessels: readonly Vessel[]
  readonly vessel?: Vessel
}

export function headingKey(squadron: string): string {
  return `squadron ${squadron}`
}

export function shipRowKey(id: string): string {
  return `ship ${id}`
}

function wordsOf({ ship, assessment }: Vessel): string {
  const { name, hullNumber, captain, squadron, status } = ship
  return searchable(
    [name, hullNumber, captain, squadron, STATUSES[status], titleOf(assessment.design)].join(' '),
  )
}

/** A search looks inside folded squadrons, and leaves out those in which it finds nothing, apart from `kept`. */
export function rosterRowsOf(
  fleet: Fleet,
  vesselsById: ReadonlyMap<string, Vessel>,
  query: string,
  folded: ReadonlySet<string>,
  kept?: string,
): RosterRow[] {
  const matches = matching(query)
  const rows = squadronsOf(fleet).flatMap(({ name: squadron, ships }): RosterRow[] => {
    const vessels = ships
      .flatMap(({ id }) => vesselsById.get(id) ?? [])
      .filter((vessel) => !query || matches(wordsOf(vessel)))
    if (query && vessels.length === 0 && squadron !== kept) return []
    const heading = { key: headingKey(squadron), squadron, vessels }
    const lines = vessels.map((vessel) => ({
      key: shipRowKey(vessel.ship.id),
      squadron,
      vessels: [vessel],
      vessel,
    }))
    if (fleet.squadrons.length === 0) return lines
    return folded.has(squadron) && !query ? [heading] : [heading, ...lines]
  })
  // The virtual list would wrap them in proxies, which are slow and are not the ships themselves.
  return rows.map(markRaw)
}
