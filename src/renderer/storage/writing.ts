import { withSuffix } from '@shared/fleet/names'
import type { Stored } from '@shared/stored'
import { damaged } from './damage'
import { transact, type Listing, type ShelfName, type Shelves, type Tables } from './database'
import { holdsWork } from './guard'
import { hashPictures, pictureIdsIn, storePictures, updateHeaders, type PictureIds } from './pictures'
import { readRows, unreadableRows } from './rows'

export interface Row {
  readonly id: string
  /** None to erase it. */
  readonly record: Stored<Shelves[ShelfName]> | null
  readonly listing?: Listing
}

export interface Write extends Row {
  readonly shelf: ShelfName
  /** The revision that this change was made to; none for a new record. */
  readonly base: number | null
}

/** Another window's version of a record, kept as a copy because this window changed the same one. */
export interface Rival {
  readonly shelf: ShelfName
  readonly id: string
  readonly name: string
}

async function keepRival(
  tables: Tables,
  shelf: ShelfName,
  rival: Stored<Shelves[ShelfName]>,
): Promise<Rival> {
  const { listings, headers } = tables
  const id = crypto.randomUUID()
  const name = withSuffix(rival.value.name, ' (other tab)')
  const [listing, header] = await Promise.all([listings.get(rival.id), headers.get(rival.id)])
  await tables.shelf(shelf).add({ ...rival, id, value: { ...rival.value, name } })
  if (listing) await listings.add({ ...listing, id, name, rulesKey: '' })
  if (header) await headers.add({ ...header, id, name })
  return { shelf, id, name }
}

/** The one way into a shelf's table, which keeps the listings, headers and pictures in step. */
export async function putRows(
  tables: Tables,
  shelf: ShelfName,
  rows: readonly Row[],
  pictureIds: PictureIds = new Map(),
): Promise<void> {
  const records = rows.flatMap(({ record }) => record ?? [])
  const erased = rows.filter(({ record }) => !record).map(({ id }) => id)
  for (const { id } of rows) unreadableRows.delete(id)
  const stored = await storePictures(tables, shelf, records, pictureIds)
  await Promise.all([
    tables.shelf(shelf).bulkPut(stored),
    tables.shelf(shelf).bulkDelete(erased),
    tables.listings.bulkPut(rows.flatMap(({ listing }) => listing ?? [])),
    tables.listings.bulkDelete(erased),
    updateHeaders(
      tables,
      stored.map((row) => ({ id: row.id, name: row.value.name, pictureIds: pictureIdsIn(shelf, [row]) })),
      erased,
    ),
  ])
}

async function writeShelf(
  tables: Tables,
  shelf: ShelfName,
  writes: readonly Write[],
  pictureIds: PictureIds,
): Promise<Rival[]> {
  const ids = writes.map(({ id }) => id)
  const rows = await readRows(tables.shelf(shelf), ids)
  const rivals: Rival[] = []
  for (const { id, base } of writes) {
    const found = rows.get(id)
    if (found && found.revision !== base) rivals.push(await keepRival(tables, shelf, found))
  }
  await putRows(tables, shelf, writes, pictureIds)
  return rivals
}

/** All of them or none. */
export async function writeRecords(writes: readonly Write[]): Promise<Rival[]> {
  const pictureIds = await hashPictures(writes)
  const kept = await transact('rw', async (tables) => {
    const rivals: Rival[] = []
    for (const shelf of new Set(writes.map((write) => write.shelf))) {
      const own = writes.filter((write) => write.shelf === shelf)
      rivals.push(...(await writeShelf(tables, shelf, own, pictureIds)))
    }
    return rivals
  })
  holdsWork.value = true
  for (const { id } of writes) damaged.delete(id)
  return kept
}

export async function eraseDamaged(shelf: ShelfName, id: string): Promise<void> {
  await transact('rw', (tables) => putRows(tables, shelf, [{ id, record: null }]))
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
