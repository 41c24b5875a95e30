// Plain IndexedDB, beneath Dexie. Playwright sends these functions into the page, so each stands alone.
import { rowAsJson } from '@renderer/storage/row-format'
import { readRecord } from '@shared/formats/backup-file'
import { COLLECTION_NAMES } from '@shared/formats/collections'

export interface Dump {
  version: number
  stores: Record<string, { keyPath: string | string[]; indexes: string[]; rows: { id?: string }[] }>
}

/** Puts this database in place of any that is there. */
export function installDatabase({ version, stores }: Dump) {
  return new Promise<void>((resolve, reject) => {
    indexedDB.deleteDatabase('fleetwright')
    const request = indexedDB.open('fleetwright', version)
    request.onupgradeneeded = () => {
      for (const [name, { keyPath, indexes, rows }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { keyPath })
        for (const index of indexes) store.createIndex(index, index)
        for (const row of rows) store.add(row)
      }
    }
    request.onsuccess = () => resolve(request.result.close())
    request.onerror = () => reject(request.error)
  })
}

/** Null if there is no database. */
export async function dumpDatabase(): Promise<Dump | null> {
  const answer = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)))
  if (!(await indexedDB.databases()).some(({ name }) => name === 'fleetwright')) return null
  const database = await answer(indexedDB.open('fleetwright'))
  const stores: Dump['stores'] = {}
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name)
    stores[name] = {
      keyPath: store.keyPath!,
      indexes: [...store.indexNames],
      rows: await answer(store.getAll()),
    }
  }
  database.close()
  return { version: database.version, stores }
}

export function deleteDatabase() {
  return new Promise<void>((resolve) => (indexedDB.deleteDatabase('fleetwright').onsuccess = () => resolve()))
}

/** The user's own work, by collection, in today's form and with its pictures. A damaged row is left as it is. */
export function workIn(dump: Dump | null) {
  const pictures = new Map(dump?.stores.pictures?.rows.map(({ id, data }) => [id, data]))
  const withPictures = (key: string, value: unknown) => (key === 'picture' && pictures.get(value)) || value
  const recordsOf = (name) =>
    JSON.parse(JSON.stringify(dump?.stores[name]?.rows ?? [], withPictures)).map((row) => {
      const read = readRecord(rowAsJson(name, row))
      return read.ok ? read.value.record : row
    })
  return Object.fromEntries(COLLECTION_NAMES.map((name) => [name, recordsOf(name)]))
}
