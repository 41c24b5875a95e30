import type { KeptBackup } from '@shared/bridge'
import type { Design } from '@shared/design/design'
import type { Summary } from '@shared/design/summary'
import type { RecordJson } from '@shared/formats/backup-file'
import type { CollectionName, Collections } from '@shared/formats/collections'
import type { Stored } from '@shared/stored'
import { Dexie, type Table } from 'dexie'
import { DATABASE_VERSION, fault, guardedIndexedDb } from './guard'
import type { StoredRow } from './row-format'
import { avoidingUnreadable } from './unreadable-rows'

export type { CollectionName, Collections }

/** A design's line in the library's index. It can always be made again from the design. */
export interface Listing extends Summary, Omit<Stored<Design>, 'value'> {
  /** Names the rules by which the summary was worked out. */
  readonly rulesKey: string
}

/** What must be known of a record without reading it: the name to call it by if it is damaged, and its pictures. */
export interface Header {
  readonly id: string
  readonly name: string
  readonly pictureIds: readonly string[]
}

export const database = new Dexie('fleetwright', {
  indexedDB: guardedIndexedDb,
  // "Saved" is to mean on the disk, not in a buffer that a power cut would lose.
  chromeTransactionDurability: 'strict',
  cache: 'disabled',
})

database.on('ready', () => fault.value && Promise.reject(new Error(`The database is ${fault.value}.`)), true)

database.version(1).stores({
  campaigns: 'id',
  designs: 'id',
  fleets: 'id',
  battles: 'id',
  listings: 'id, updatedAt',
  replaced: '[madeAt+records]',
})
// An upgrade only adds tables. If it read rows, one unreadable row would keep the whole database shut.
database
  .version(DATABASE_VERSION)
  .stores({
    encounters: 'id',
    pictures: 'id',
    headers: 'id, *pictureIds',
    replacedRecords: '[madeAt+id]',
    upgrades: 'to',
  })
  .upgrade((transaction) => transaction.table('upgrades').add({ to: DATABASE_VERSION }))

export interface Tables {
  readonly collection: (name: CollectionName) => Table<StoredRow, string>
  readonly listings: Table<Listing, string>
  readonly headers: Table<Header, string>
  readonly pictures: Table<{ readonly id: string; readonly data: string }, string>
  /** Earlier states of the store. Version 1 kept each as the `text` of a backup. */
  readonly replaced: Table<KeptBackup & { readonly text?: string }, [number, number]>
  readonly replacedRecords: Table<{ readonly madeAt: number; readonly id: string; readonly json: RecordJson }>
  /** Each upgrade that it has had, with the time of the state that was kept before anything changed. */
  readonly upgrades: Table<{ readonly to: number; readonly keptAt?: number }, number>
}

/**
 * All of the work or none. It may be run more than once, and must wait for nothing but these tables. They are bound to
 * the transaction, since Dexie's own tracking of which one is current does not survive every `await`.
 */
export function transact<T>(mode: 'r' | 'rw', work: (tables: Tables) => Promise<T>): Promise<T> {
  return avoidingUnreadable(() =>
    database.transaction(mode, database.tables, (transaction) =>
      work({
        collection: (name) => transaction.table(name),
        listings: transaction.table('listings'),
        headers: transaction.table('headers'),
        pictures: transaction.table('pictures'),
        replaced: transaction.table('replaced'),
        replacedRecords: transaction.table('replacedRecords'),
        upgrades: transaction.table('upgrades'),
      }),
    ),
  )
}

/** Records handled between one request to the database and the next, when the window can paint. */
const PAGE = 50

export function inPages<T>(all: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(all.length / PAGE) }, (_, page) =>
    all.slice(page * PAGE, (page + 1) * PAGE),
  )
}

export async function idPages(tables: Tables, collection: CollectionName): Promise<string[][]> {
  return inPages(await tables.collection(collection).toCollection().primaryKeys())
}
