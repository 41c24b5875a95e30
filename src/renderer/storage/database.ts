import type { KeptBackup } from '@shared/bridge'
import type { Design } from '@shared/design/design'
import type { Summary } from '@shared/design/summary'
import type { ShelfName, Shelves } from '@shared/formats/shelves'
import type { Stored } from '@shared/stored'
import { Dexie, type Table } from 'dexie'
import { DATABASE_VERSION, fault, guardedIndexedDb } from './guard'

export type { ShelfName, Shelves }

/** A design's line in the library's index. It can always be made again from the design. */
export interface Listing extends Summary, Omit<Stored<Design>, 'value'> {
  /** Names the rules by which the summary was worked out. */
  readonly rulesKey: string
}

export const database = new Dexie('fleetwright', {
  indexedDB: guardedIndexedDb,
  // "Saved" is to mean on the disk, not in a buffer that a power cut would lose.
  chromeTransactionDurability: 'strict',
  cache: 'disabled',
})

database.on('ready', () => fault.value && Promise.reject(new Error(`The database is ${fault.value}.`)), true)

const SHELF_KEYS: Record<ShelfName, string> = {
  campaigns: 'id',
  designs: 'id',
  fleets: 'id',
  battles: 'id',
}

database
  .version(DATABASE_VERSION)
  .stores({ ...SHELF_KEYS, listings: 'id, updatedAt', replaced: '[madeAt+records]' })

export function shelfTable<Name extends ShelfName>(name: Name): Table<Stored<Shelves[Name]>, string> {
  return database.table(name)
}

export const listings: Table<Listing, string> = database.table('listings')

/** What was here before each of the last few restores, as the text of a backup. */
export const replaced: Table<KeptBackup & { readonly text: string }, [number, number]> =
  database.table('replaced')
