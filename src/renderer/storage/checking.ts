// Every record passes through its format's reader on the way out of the database, so no screen meets a malformed one
// and no backup holds one.
import { readRecord, recordAsJson } from '@shared/formats/backup-file'
import { COLLECTIONS } from '@shared/formats/collections'
import { failure, success, type Result } from '@shared/result'
import type { Stored } from '@shared/stored'
import { quoted } from '@shared/words'
import { damaged, type DamagedRecord } from './damage'
import type { CollectionName, Collections, Tables } from './database'
import { hasLostPicture, loadPictures } from './pictures'
import { readRows, unreadableRows } from './rows'

type AnyRecord = Stored<Collections[CollectionName]>
type Finding = Omit<DamagedRecord, 'collection' | 'title'> & { readonly name?: unknown }

const UNREADABLE = 'Its data on the disk is missing or corrupt.'

function checked(collection: CollectionName, row: AnyRecord): Result<AnyRecord> {
  try {
    const read = readRecord(recordAsJson({ collection, record: row }))
    if (read.ok) return success(read.value.record)
    // A limit on length guards against files from outside. It is no reason to withhold work that is already here.
    return read.code === 'too-long' ? success(row) : read
  } catch (error) {
    if (error instanceof TypeError) return failure('damaged', 'Parts of it are missing.')
    throw error
  }
}

async function note(
  { headers, listings }: Tables,
  collection: CollectionName,
  found: readonly Finding[],
): Promise<void> {
  const news = found.filter(({ id, lost }) => damaged.get(id)?.lost !== lost)
  const ids = news.map(({ id }) => id)
  const [byHeader, byListing] = await Promise.all([headers.bulkGet(ids), listings.bulkGet(ids)])
  const { noun } = COLLECTIONS[collection]
  for (const [place, { name, ...damage }] of news.entries()) {
    const known = typeof name === 'string' ? name : (byHeader[place] ?? byListing[place])?.name
    damaged.set(damage.id, {
      ...damage,
      collection,
      title: known ? `The ${noun} ${quoted(known)}` : `A ${noun}`,
    })
  }
}

/** Those that are gone or damaged are left out, and the damaged are noted. */
export async function readChecked<Name extends CollectionName>(
  tables: Tables,
  collection: Name,
  ids: readonly string[],
): Promise<Stored<Collections[Name]>[]> {
  const rows = await readRows(tables.collection(collection), ids)
  const found = ids
    .filter((id) => unreadableRows.has(id))
    .map((id): Finding => ({ id, lost: 'record', cause: UNREADABLE }))
  const records = (await loadPictures(tables, collection, [...rows.values()])).flatMap((row) => {
    const { id, value } = row as Pick<AnyRecord, 'id'> & Partial<AnyRecord>
    const [read, name] = [checked(collection, row), value?.name]
    if (!read.ok) found.push({ id, name, lost: 'record', cause: read.message, remains: row })
    else if (hasLostPicture(collection, rows.get(id) ?? row))
      found.push({ id, name, lost: 'picture', cause: UNREADABLE })
    else damaged.delete(id)
    return read.ok ? [read.value as typeof row] : []
  })
  if (found.length > 0) await note(tables, collection, found)
  return records
}

/** Records handled between one request to the database and the next, when the window can paint. */
export const PAGE = 50

/** All that can be read of a shelf, a page at a time. */
export async function forEachPage<Name extends CollectionName>(
  tables: Tables,
  collection: Name,
  visit: (records: Stored<Collections[Name]>[]) => unknown,
): Promise<void> {
  const ids = await tables.collection(collection).toCollection().primaryKeys()
  while (ids.length > 0) await visit(await readChecked(tables, collection, ids.splice(0, PAGE)))
}
