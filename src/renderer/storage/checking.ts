// Every record passes through its format's reader on the way out of the database, so no screen meets a malformed one
// and no backup holds one.
import { readRecord } from '@shared/formats/backup-file'
import { COLLECTIONS } from '@shared/formats/collections'
import type { Stored } from '@shared/stored'
import { quoted } from '@shared/words'
import { damaged, type DamagedRecord } from './damaged-records'
import type { CollectionName, Collections, Tables } from './database'
import { hasLostPicture, loadPictures } from './pictures'
import { rowAsJson, type StoredRow } from './row-format'
import { readRows, unreadableRows } from './unreadable-rows'

type Finding = Omit<DamagedRecord, 'collection' | 'title'> & { readonly name?: unknown }

const UNREADABLE = 'Its data on the disk is missing or corrupt.'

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
    const { id, value } = row as Pick<StoredRow, 'id'> & Partial<StoredRow>
    const [read, name] = [readRecord(rowAsJson(collection, row)), value?.name]
    if (!read.ok) found.push({ id, name, lost: 'record', cause: read.message, remains: row })
    else if (hasLostPicture(collection, rows.get(id) ?? row))
      found.push({ id, name, lost: 'picture', cause: UNREADABLE })
    else damaged.delete(id)
    return read.ok ? [read.value.record as Stored<Collections[Name]>] : []
  })
  if (found.length > 0) await note(tables, collection, found)
  return records
}
