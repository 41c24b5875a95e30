import { withSuffix } from '@shared/design/unique-names'
import { COLLECTIONS } from '@shared/formats/collections'
import type { Stored } from '@shared/stored'
import { damaged } from './damaged-records'
import { transact, type Listing, type CollectionName, type Collections, type Tables } from './database'
import { changeRecords } from './earlier-states'
import { holdsWork } from './guard'
import { hashPictures, pictureIdsIn, storePictures, updateHeaders, type PictureIds } from './pictures'
import type { StoredRow } from './row-format'
import { readRows, unreadableRows } from './unreadable-rows'

export interface RowToWrite {
  readonly id: string
  /** None to erase it. */
  readonly record: Stored<Collections[CollectionName]> | null
  readonly listing?: Listing
}

export interface Write extends RowToWrite {
  readonly collection: CollectionName
  /** The revision that this change was made to, and this window's own since. Any other is another window's work. */
  readonly bases: readonly number[]
}

/** Another window's version of a record, kept as a copy because this window changed the same one. */
export interface ConflictCopy {
  readonly collection: CollectionName
  readonly id: string
  readonly name: string
}

async function keepConflictCopy(
  tables: Tables,
  collection: CollectionName,
  conflict: StoredRow,
): Promise<ConflictCopy> {
  const { listings, headers } = tables
  const id = crypto.randomUUID()
  const name = withSuffix(conflict.value.name, ' (other tab)')
  const [listing, header] = await Promise.all([listings.get(conflict.id), headers.get(conflict.id)])
  await tables.collection(collection).add({ ...conflict, id, value: { ...conflict.value, name } })
  if (listing) await listings.add({ ...listing, id, name, rulesKey: '' })
  if (header) await headers.add({ ...header, id, name })
  return { collection, id, name }
}

function asRow<Name extends CollectionName>(collection: Name, record: Stored<Collections[Name]>): StoredRow {
  return { ...record, value: { ...COLLECTIONS[collection].write(record.value), name: record.value.name } }
}

/** The one way into a collection's table, which keeps the listings, headers and pictures in step. */
export async function putRows(
  tables: Tables,
  collection: CollectionName,
  rows: readonly RowToWrite[],
  pictureIds: PictureIds = new Map(),
): Promise<void> {
  const records = rows.flatMap(({ record }) => (record ? [asRow(collection, record)] : []))
  const erased = rows.filter(({ record }) => !record).map(({ id }) => id)
  for (const { id } of rows) unreadableRows.delete(id)
  const stored = await storePictures(tables, collection, records, pictureIds)
  await Promise.all([
    tables.collection(collection).bulkPut(stored),
    tables.collection(collection).bulkDelete(erased),
    tables.listings.bulkPut(rows.flatMap(({ listing }) => listing ?? [])),
    tables.listings.bulkDelete(erased),
    updateHeaders(
      tables,
      stored.map((row) => ({
        id: row.id,
        name: row.value.name,
        pictureIds: pictureIdsIn(collection, [row]),
      })),
      erased,
    ),
  ])
}

async function writeCollection(
  tables: Tables,
  collection: CollectionName,
  writes: readonly Write[],
  pictureIds: PictureIds,
): Promise<ConflictCopy[]> {
  const ids = writes.map(({ id }) => id)
  const rows = await readRows(tables.collection(collection), ids)
  const conflicts: ConflictCopy[] = []
  for (const { id, bases, record } of writes) {
    const found = rows.get(id)
    if (found && ![...bases, record?.revision].includes(found.revision))
      conflicts.push(await keepConflictCopy(tables, collection, found))
  }
  await putRows(tables, collection, writes, pictureIds)
  return conflicts
}

/** All of them or none. */
export async function writeRecords(writes: readonly Write[]): Promise<ConflictCopy[]> {
  const pictureIds = await hashPictures(writes)
  const kept = await changeRecords(async (tables) => {
    const conflicts: ConflictCopy[] = []
    for (const collection of new Set(writes.map((write) => write.collection))) {
      const own = writes.filter((write) => write.collection === collection)
      conflicts.push(...(await writeCollection(tables, collection, own, pictureIds)))
    }
    return conflicts
  })
  holdsWork.value = true
  for (const { id } of writes) damaged.delete(id)
  return kept
}

export async function eraseDamaged(collection: CollectionName, id: string): Promise<void> {
  await changeRecords((tables) => putRows(tables, collection, [{ id, record: null }]))
  damaged.delete(id)
}

/** Replaces listings that were worked out again, unless their designs have changed meanwhile. */
export function refreshListings(fresh: readonly Listing[]): Promise<void> {
  return transact('rw', async ({ listings }) => {
    const present = await listings.bulkGet(fresh.map(({ id }) => id))
    await listings.bulkPut(fresh.filter(({ revision }, index) => present[index]?.revision === revision))
  })
}

/** Why a write failed, for the user. Dexie may wrap a full disk's error in that of the aborted transaction. */
export function causeOf(error: unknown): string {
  const { inner } = error as { inner?: unknown }
  return /Quota/.test(`${error} ${inner}`)
    ? 'There is no room left on the disk.'
    : 'The database refused the write.'
}
