import type { Design } from '@shared/design/design'
import type { Summary } from '@shared/design/summary'
import type { ShelfName, Shelves } from '@shared/formats/shelves'
import type { Stored } from '@shared/stored'
import { Dexie, type Table } from 'dexie'

export type { ShelfName, Shelves }

/** A design's line in the library's index. It can always be made again from the design. */
export interface Listing extends Summary, Omit<Stored<Design>, 'value'> {
  /** Names the rules by which the summary was worked out. */
  readonly rulesKey: string
}

// "Saved" is to mean on the disk, not in a buffer that a power cut would lose.
export const database = new Dexie('fleetwright', { chromeTransactionDurability: 'strict', cache: 'disabled' })

const SHELF_KEYS: Record<ShelfName, string> = {
  campaigns: 'id',
  designs: 'id',
  fleets: 'id',
}

database.version(1).stores({ ...SHELF_KEYS, listings: 'id, updatedAt' })

export function shelfTable<Name extends ShelfName>(name: Name): Table<Stored<Shelves[Name]>, string> {
  return database.table(name)
}

export const listings: Table<Listing, string> = database.table('listings')
