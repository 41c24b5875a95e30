// What was here before each of the last few restores, kept so that a restore can be undone.
import type { KeptBackup } from '@shared/bridge'
import { parseBackup, recordAsJson, type BackupContents } from '@shared/formats/backup-file'
import { COLLECTION_NAMES } from '@shared/formats/collections'
import { failure, success, type Result } from '@shared/result'
import { forEachPage } from './checking'
import { transact, type Tables } from './database'
import { loadPictures, pictureIdsIn, updateHeaders } from './pictures'
import { putRows } from './writing'

const STATES_KEPT = 3

const headerId = (madeAt: number): string => `replaced ${madeAt}`

const newestFirst = ({ replaced }: Tables): Promise<[number, number][]> =>
  replaced.toCollection().reverse().primaryKeys()

/** Moves every record that can be read off its shelf, into a new state. The oldest state makes way. */
export async function moveToReplaced(tables: Tables): Promise<void> {
  const older = await newestFirst(tables)
  const madeAt = Math.max(Date.now(), (older[0]?.[0] ?? 0) + 1)
  const header = { id: headerId(madeAt), name: '', pictureIds: new Array<string>() }
  let records = 0
  for (const collection of COLLECTION_NAMES) {
    await forEachPage(tables, collection, async (sound) => {
      const ids = sound.map(({ id }) => id)
      // As they are stored, with references to their pictures.
      const rows = (await tables.collection(collection).bulkGet(ids)).filter((row) => row !== undefined)
      await tables.replacedRecords.bulkPut(
        rows.map((record) => ({ madeAt, id: record.id, json: recordAsJson({ collection, record }) })),
      )
      header.pictureIds.push(...pictureIdsIn(collection, rows))
      await updateHeaders(tables, [header], [])
      await putRows(
        tables,
        collection,
        ids.map((id) => ({ id, record: null })),
      )
      records += rows.length
    })
  }
  if (records === 0) return
  await tables.replaced.put({ madeAt, records })
  for (const key of older.slice(STATES_KEPT - 1)) {
    await tables.replaced.delete(key)
    await tables.replacedRecords.where('madeAt').equals(key[0]).delete()
    await updateHeaders(tables, [], [headerId(key[0])])
  }
}

/** Newest first. */
export async function listReplaced(): Promise<KeptBackup[]> {
  return (await transact('r', newestFirst)).map(([madeAt, records]) => ({ madeAt, records }))
}

export function readReplaced({ madeAt, records }: KeptBackup): Promise<Result<BackupContents>> {
  return transact('r', async (tables) => {
    const { replaced, replacedRecords } = tables
    const state = await replaced.get([madeAt, records])
    if (!state) return failure('gone', 'That state is no longer kept.')
    if (state.text) return parseBackup(state.text)
    const rows = await replacedRecords.where('madeAt').equals(madeAt).toArray()
    const whole = []
    for (const collection of COLLECTION_NAMES)
      whole.push(
        await loadPictures(
          tables,
          collection,
          rows.map(({ json }) => json).filter((json) => json.shelf === collection),
        ),
      )
    return success({ madeAt, records: whole.flat() })
  })
}
