import { useCampaigns } from '@renderer/stores/campaigns'
import { isStock } from '@renderer/stores/stock'
import type { Design } from '@shared/design/design'
import { addShips } from '@shared/fleet/edits'
import type { Fleet } from '@shared/fleet/fleet'
import { navyNamed } from '@shared/generator/navies'
import type { InCampaign, Stored } from '@shared/stored'

export const MOST_ADDED_AT_ONCE = 500

interface Recruits {
  readonly designs: readonly Stored<Design>[]
  /** Of each design. */
  readonly count: number
  readonly squadron?: string
}

/**
 * Ships remember the library design that they were built from. A stock ship is none, and never changes. They take
 * the names of the navy that the fleet's faction is, if it is one. Otherwise one ship of a library design keeps its name.
 */
export function withRecruits(fleet: Fleet, { designs, count, squadron }: Recruits, home?: InCampaign): Fleet {
  const navy = navyNamed(fleet.faction, useCampaigns().campaignOf(home))
  return designs.reduce(
    (sofar, { id, value: design }) =>
      addShips(sofar, {
        design,
        count,
        squadron,
        navy,
        ...(!isStock(id) && { origin: { designId: id }, keepsName: count === 1 && !navy }),
      }),
    fleet,
  )
}
