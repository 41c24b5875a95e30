// Copies of the whole store, taken before a restore replaces it and before an upgraded database is first changed.
import type { KeptBackup } from '@shared/bridge'
import { parseBackup, type BackupContents } from '@shared/formats/backup-file'
import { COLLECTION_NAMES } from '@shared/formats/collections'
import { failure, success, type Result } from '@shared/result'
import { idPages, transact, type Tables } from './database'
import { loadPictures, pictureIdsIn, updateHeaders } from './pictures'
import { rowAsJson } from './row-format'
import { readRows } from './unreadable-rows'

const STATES_KEPT = 3

export interface EarlierState extends KeptBackup {
  readonly before: 'restore' | 'upgrade'
}

const headerId = (madeAt: number): string => `state ${madeAt}`

const newestFirst = ({ replaced }: Tables): Promise<[number, number][]> =>
  replaced.toCollection().reverse().primaryKeys()

/** Copies every row just as it is stored. The oldest state makes way. Gives the new state's time. */
export async function keepState(tables: Tables): Promise<number> {
  const older = await newestFirst(tables)
  const madeAt = Math.max(Date.now(), (older[0]?.[0] ?? 0) + 1)
  const pictureIds: string[] = []
  let records = 0
  for (const collection of COLLECTION_NAMES) {
    for (const ids of await idPages(tables, collection)) {
      const rows = [...(await readRows(tables.collection(collection), ids)).values()]
      await tables.replacedRecords.bulkPut(
        rows.map((row) => ({ madeAt, id: row.id, json: rowAsJson(collection, row) })),
      )
      pictureIds.push(...pictureIdsIn(collection, rows))
      records += rows.length
    }
  }
  if (records === 0) return madeAt
  await tables.replaced.put({ madeAt, records })
  await updateHeaders(tables, [{ id: headerId(madeAt), name: '', pictureIds }], [])
  for (const key of older.slice(STATES_KEPT - 1)) {
    await tables.replaced.delete(key)
    await tables.replacedRecords.where('madeAt').equals(key[0]).delete()
    await updateHeaders(tables, [], [headerId(key[0])])
  }
  return madeAt
}

/** For every transaction that changes a record. After an upgrade, none does until the old rows have been copied. */
export function changeRecords<T>(work: (tables: Tables) => Promise<T>): Promise<T> {
  return transact('rw', async (tables) => {
    const due = (await tables.upgrades.toArray()).filter(({ keptAt }) => !keptAt)
    if (due.length > 0) {
      const keptAt = await keepState(tables)
      await tables.upgrades.bulkPut(due.map((upgrade) => ({ ...upgrade, keptAt })))
    }
    return work(tables)
  })
}

/** Newest first. */
export function listEarlierStates(): Promise<EarlierState[]> {
  return transact('r', async (tables) => {
    const upgrades = await tables.upgrades.toArray()
    return (await newestFirst(tables)).map(([madeAt, records]) => ({
      madeAt,
      records,
      before: upgrades.some(({ keptAt }) => keptAt === madeAt) ? 'upgrade' : 'restore',
    }))
  })
}

export function readEarlierState({ madeAt, records }: KeptBackup): Promise<Result<BackupContents>> {
  return transact('r', async (tables) => {
    const state = await tables.replaced.get([madeAt, records])
    if (!state) return failure('gone', 'That state is no longer kept.')
    if (state.text) return parseBackup(state.text)
    const rows = await tables.replacedRecords.where('madeAt').equals(madeAt).toArray()
    const whole = []
    for (const collection of COLLECTION_NAMES) {
      const own = rows.map(({ json }) => json).filter(({ shelf }) => shelf === collection)
      whole.push(await loadPictures(tables, collection, own))
    }
    return success({ madeAt, records: whole.flat() })
  })
}
