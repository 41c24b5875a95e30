import { withSuffix } from '@shared/fleet/names'
import type { Stored } from '@shared/stored'
import { database, listings, shelfTable, type Listing, type ShelfName, type Shelves } from './database'
import { holdsWork } from './guard'

export interface Write {
  readonly shelf: ShelfName
  readonly id: string
  /** None to erase it. */
  readonly record: Stored<Shelves[ShelfName]> | null
  readonly listing?: Listing
  /** The revision that this change was made to; none for a new record. */
  readonly base: number | null
}

/** Another window's version of a record, kept as a copy because this window changed the same one. */
export interface Rival {
  readonly shelf: ShelfName
  readonly id: string
  readonly name: string
}

async function keepRival(shelf: ShelfName, rival: Stored<Shelves[ShelfName]>): Promise<Rival> {
  const id = crypto.randomUUID()
  const name = withSuffix(rival.value.name, ' (other tab)')
  const listing = await listings.get(rival.id)
  await shelfTable(shelf).add({ ...rival, id, value: { ...rival.value, name } })
  if (listing) await listings.add({ ...listing, id, name, rulesKey: '' })
  return { shelf, id, name }
}

async function writeShelf(shelf: ShelfName, writes: readonly Write[]): Promise<Rival[]> {
  const table = shelfTable(shelf)
  const present = await table.bulkGet(writes.map(({ id }) => id))
  const rivals: Rival[] = []
  for (const [index, found] of present.entries()) {
    if (found && found.revision !== writes[index]?.base) rivals.push(await keepRival(shelf, found))
  }
  const erased = writes.filter(({ record }) => !record).map(({ id }) => id)
  await Promise.all([
    table.bulkPut(writes.flatMap(({ record }) => record ?? [])),
    table.bulkDelete(erased),
    listings.bulkPut(writes.flatMap(({ listing }) => listing ?? [])),
    listings.bulkDelete(erased),
  ])
  return rivals
}

/** All of them or none. */
export async function writeRecords(writes: readonly Write[]): Promise<Rival[]> {
  const kept = await database.transaction('rw', database.tables, async () => {
    const rivals: Rival[] = []
    for (const shelf of new Set(writes.map((write) => write.shelf))) {
      rivals.push(
        ...(await writeShelf(
          shelf,
          writes.filter((write) => write.shelf === shelf),
        )),
      )
    }
    return rivals
  })
  holdsWork.value = true
  return kept
}

/** Replaces listings that were worked out again, unless their designs have changed meanwhile. */
export function refreshListings(fresh: readonly Listing[]): Promise<void> {
  return database.transaction('rw', listings, async () => {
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
