// Each way of restoring is one transaction, so one that fails changes nothing.
import type { KeptBackup } from '@shared/bridge'
import { withSuffix } from '@shared/fleet/names'
import type { Shelved } from '@shared/formats/backup-file'
import { SHELF_NAMES, type ShelfName } from '@shared/formats/shelves'
import { mapText } from '@shared/formats/typed-text'
import { success, type Result } from '@shared/result'
import type { Stored } from '@shared/stored'
import { dequal } from 'dequal'
import { database, listings, replaced, shelfTable, type Listing } from './database'
import { holdsWork } from './guard'
import { PAGE, takeSnapshot } from './snapshot'

const REPLACED_KEPT = 3
const UUID_LENGTH = 36

export interface Incoming extends Shelved {
  readonly listing?: Listing
}

/** What adding a backup comes to. The rest of its records are here already. */
export interface Additions {
  readonly fresh: readonly Incoming[]
  /** Those that differ from the record of the same id, each with the id that it will take instead. */
  readonly differing: ReadonlyMap<Incoming, string>
}

function* pagesOf(incoming: readonly Incoming[]): Generator<[ShelfName, Incoming[]]> {
  for (const shelf of SHELF_NAMES) {
    const all = incoming.filter((one) => one.shelf === shelf)
    for (let start = 0; start < all.length; start += PAGE) yield [shelf, all.slice(start, start + PAGE)]
  }
}

/** A field such as `designId` holds the id of another record. */
function relinked<T>(value: T, newId: (id: string) => string): T {
  return mapText(value, (text, key) => (key.endsWith('Id') ? newId(text) : text))
}

function isSameWork(one: Stored<unknown>, other: Stored<unknown>): boolean {
  // Through JSON, which drops the undefined fields that the database keeps and a file does not.
  const [mine, theirs] = [one, other].map((record): unknown =>
    JSON.parse(JSON.stringify({ ...record, revision: 0, updatedAt: 0, binnedAt: 0 })),
  )
  // An earlier restore may have pointed this very revision at copies.
  const unlinked = (work: unknown): unknown => relinked(work, () => '')
  return dequal(mine, theirs) || (one.revision === other.revision && dequal(unlinked(mine), unlinked(theirs)))
}

export async function findAdditions(incoming: readonly Incoming[]): Promise<Additions> {
  const fresh: Incoming[] = []
  const differing = new Map<Incoming, string>()
  for (const [shelf, page] of pagesOf(incoming)) {
    const present = await shelfTable(shelf).bulkGet(page.map(({ record }) => record.id))
    for (const [index, one] of page.entries()) {
      const here = present[index]
      if (!here) fresh.push(one)
      else if (!isSameWork(here, one.record)) {
        // The same id each time, so that adding a backup twice makes one copy.
        const id = `${here.id.slice(0, UUID_LENGTH)}-${one.record.revision}`
        const copy = await shelfTable(shelf).get(id)
        const isTaken = copy || incoming.some(({ record }) => record.id === id)
        if (copy?.revision !== one.record.revision) differing.set(one, isTaken ? crypto.randomUUID() : id)
      }
    }
  }
  return { fresh, differing }
}

async function insert(
  incoming: readonly Incoming[],
  adjust = (one: Incoming): Incoming => one,
): Promise<void> {
  for (const [shelf, page] of pagesOf(incoming)) {
    const adjusted = page.map(adjust)
    await shelfTable(shelf).bulkAdd(adjusted.map(({ record }) => record))
    await listings.bulkPut(adjusted.flatMap(({ listing }) => listing ?? []))
  }
}

function asCopy({ shelf, record, listing }: Incoming, id: string): Incoming {
  const name = withSuffix(record.value.name, ' (from backup)')
  return {
    shelf,
    record: { ...record, id, value: { ...record.value, name } },
    listing: listing && { ...listing, id, name },
  }
}

/** Overwrites nothing. Answers how many records were added. */
export async function addRecords(incoming: readonly Incoming[]): Promise<number> {
  const added = await database.transaction('rw', database.tables, async () => {
    const { fresh, differing } = await findAdditions(incoming)
    const newIds = new Map([...differing].map(([{ record }, id]) => [record.id, id]))
    const all = [...fresh, ...[...differing].map(([one, id]) => asCopy(one, id))]
    // What referred to a record in the backup refers to its copy here.
    await insert(all, (one) => relinked(one, (id) => newIds.get(id) ?? id))
    return all.length
  })
  holdsWork.value = true
  return added
}

/** What was here is kept, to be restored in its turn. Answers how many records there now are. */
export async function replaceRecords(incoming: readonly Incoming[]): Promise<Result<number>> {
  const outcome = await database.transaction('rw', database.tables, async () => {
    const before = await takeSnapshot()
    if (!before.ok) return before
    const { madeAt, records, text } = before.value
    if (records > 0) {
      const older = await replaced.toCollection().reverse().primaryKeys()
      await replaced.bulkDelete(older.slice(REPLACED_KEPT - 1))
      await replaced.put({ madeAt, records, text })
    }
    await Promise.all([listings, ...SHELF_NAMES.map(shelfTable)].map((table) => table.clear()))
    await insert(incoming)
    return success(incoming.length)
  })
  holdsWork.value = true
  return outcome
}

/** Newest first. */
export async function listReplaced(): Promise<KeptBackup[]> {
  const keys = await replaced.toCollection().reverse().primaryKeys()
  return keys.map(([madeAt, records]) => ({ madeAt, records }))
}

export async function readReplaced({ madeAt, records }: KeptBackup): Promise<string | undefined> {
  return (await replaced.get([madeAt, records]))?.text
}
