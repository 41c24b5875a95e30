import type { Design } from '@shared/design/design'
import type { Summary } from '@shared/design/summary'
import type { Fleet } from '@shared/fleet/fleet'
import type { Stored } from '@shared/stored'
import { Dexie, type Table } from 'dexie'

/** The tables of the user's own work, and what each holds. */
export interface Shelves {
  designs: Design
  fleets: Fleet
}

export type ShelfName = keyof Shelves

/** A design's line in the library's index. It can always be made again from the design. */
export interface Listing extends Summary, Pick<Stored<Design>, 'id' | 'revision' | 'updatedAt' | 'binnedAt'> {
  /** Names the rules by which the summary was worked out. */
  readonly rulesKey: string
}

// "Saved" is to mean on the disk, not in a buffer that a power cut would lose.
export const database = new Dexie('fleetwright', { chromeTransactionDurability: 'strict', cache: 'disabled' })

database.version(1).stores({ designs: 'id', fleets: 'id', listings: 'id, updatedAt' })

export function shelfTable<Name extends ShelfName>(name: Name): Table<Stored<Shelves[Name]>, string> {
  return database.table(name)
}

export const listings: Table<Listing, string> = database.table('listings')
