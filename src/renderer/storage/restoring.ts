// Each way of restoring is one transaction, so one that fails changes nothing.
import { withSuffix } from '@shared/design/unique-names'
import type { CollectedRecord } from '@shared/formats/backup-file'
import { COLLECTION_NAMES, type CollectionName } from '@shared/formats/collections'
import { mapText } from '@shared/formats/typed-text'
import type { Stored } from '@shared/stored'
import { dequal } from 'dequal'
import { readChecked } from './checking'
import { idPages, inPages, transact, type Listing, type Tables } from './database'
import { holdsWork } from './guard'
import { hashPictures, type PictureIds } from './pictures'
import { changeRecords, keepState } from './earlier-states'
import { putRows } from './writing'

const UUID_LENGTH = 36

export interface Incoming extends CollectedRecord {
  readonly listing?: Listing
}

/** What adding a backup comes to. The rest of its records are here already. */
export interface Additions {
  /** They are not here, or are here but damaged. */
  readonly fresh: readonly Incoming[]
  /** Those that differ from the record of the same id, each with the id that it will take instead. */
  readonly differing: ReadonlyMap<Incoming, string>
}

function* pagesOf(incoming: readonly Incoming[]): Generator<[CollectionName, Incoming[]]> {
  for (const collection of COLLECTION_NAMES) {
    const all = incoming.filter((one) => one.collection === collection)
    for (const page of inPages(all)) yield [collection, page]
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

async function additionsTo(tables: Tables, incoming: readonly Incoming[]): Promise<Additions> {
  const fresh: Incoming[] = []
  const differing = new Map<Incoming, string>()
  for (const [collection, page] of pagesOf(incoming)) {
    const ids = page.map(({ record }) => record.id)
    const present = new Map((await readChecked(tables, collection, ids)).map((record) => [record.id, record]))
    for (const one of page) {
      const here = present.get(one.record.id)
      if (!here) fresh.push(one)
      else if (!isSameWork(here, one.record)) {
        // The same id each time, so that adding a backup twice makes one copy.
        const id = `${here.id.slice(0, UUID_LENGTH)}-${one.record.revision}`
        const [copy] = await readChecked(tables, collection, [id])
        const isTaken = copy || incoming.some(({ record }) => record.id === id)
        if (copy?.revision !== one.record.revision) differing.set(one, isTaken ? crypto.randomUUID() : id)
      }
    }
  }
  return { fresh, differing }
}

export function findAdditions(incoming: readonly Incoming[]): Promise<Additions> {
  return transact('r', (tables) => additionsTo(tables, incoming))
}

async function insert(
  tables: Tables,
  incoming: readonly Incoming[],
  pictureIds: PictureIds,
  adjust = (one: Incoming): Incoming => one,
): Promise<void> {
  for (const [collection, page] of pagesOf(incoming)) {
    const rows = page.map(adjust).map(({ record, listing }) => ({ id: record.id, record, listing }))
    await putRows(tables, collection, rows, pictureIds)
  }
}

function asCopy({ collection, record, listing }: Incoming, id: string): Incoming {
  const name = withSuffix(record.value.name, ' (from backup)')
  return {
    collection,
    record: { ...record, id, value: { ...record.value, name } },
    listing: listing && { ...listing, id, name },
  }
}

/** Overwrites nothing that can be read. Answers how many records were added. */
export async function addRecords(incoming: readonly Incoming[]): Promise<number> {
  const pictureIds = await hashPictures(incoming)
  const added = await changeRecords(async (tables) => {
    const { fresh, differing } = await additionsTo(tables, incoming)
    const newIds = new Map([...differing].map(([{ record }, id]) => [record.id, id]))
    const all = [...fresh, ...[...differing].map(([one, id]) => asCopy(one, id))]
    // What referred to a record in the backup refers to its copy here.
    await insert(tables, all, pictureIds, (one) => relinked(one, (id) => newIds.get(id) ?? id))
    return all.length
  })
  holdsWork.value = true
  return added
}

/** What was here is kept, to be restored in its turn. A damaged record stays, unless the backup has it whole. */
export async function replaceRecords(incoming: readonly Incoming[]): Promise<number> {
  const pictureIds = await hashPictures(incoming)
  await changeRecords(async (tables) => {
    await keepState(tables)
    for (const collection of COLLECTION_NAMES) {
      // A record that the backup has too is simply written over.
      const overwritten = new Set(
        incoming.filter((one) => one.collection === collection).map(({ record }) => record.id),
      )
      for (const ids of await idPages(tables, collection)) {
        const sound = await readChecked(
          tables,
          collection,
          ids.filter((id) => !overwritten.has(id)),
        )
        await putRows(
          tables,
          collection,
          sound.map(({ id }) => ({ id, record: null })),
        )
      }
    }
    await insert(tables, incoming, pictureIds)
  })
  holdsWork.value = true
  return incoming.length
}
