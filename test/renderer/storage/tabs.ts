import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import type { CollectionName } from '@shared/formats/collections'
import { IDBFactory } from 'fake-indexeddb'
import { createPinia, disposePinia, setActivePinia } from 'pinia'
import { onTestFinished, vi } from 'vitest'
import { dumpDatabase, workIn, type Dump } from '../../support/database'
import { fixtureText } from '../../support/ships'

export const VERSION_1: Dump = JSON.parse(fixtureText('database.json'))
export const VERSION_2: Dump = JSON.parse(readFileSync('test/fixtures/v2/database.json', 'utf8'))

/** A row of each collection. Version 1 had no encounters. */
export const rowOf = (collection: CollectionName) =>
  (VERSION_1.stores[collection] ?? VERSION_2.stores[collection])!.rows[0]!

export function emptyDisk() {
  vi.restoreAllMocks()
  vi.spyOn(console, 'warn').mockReturnValue()
  vi.stubGlobal('indexedDB', new IDBFactory())
}

/** A window of its own, with its own connection and stores, on the one database. */
export async function openTab(index?: (id: string) => undefined) {
  vi.resetModules()
  const storage = {
    ...(await import('@renderer/storage/damaged-records')),
    ...(await import('@renderer/storage/database')),
    ...(await import('@renderer/storage/earlier-states')),
    ...(await import('@renderer/storage/writing')),
    ...(await import('@renderer/storage/guard')),
    ...(await import('@renderer/storage/reading')),
    ...(await import('@renderer/storage/recovery')),
    ...(await import('@renderer/storage/restoring')),
    ...(await import('@renderer/storage/snapshot')),
    ...(await import('@renderer/storage/unpacking')),
  }
  const { useSaving } = await import('@renderer/stores/saving')
  const { createCollection } = await import('@renderer/stores/collection')
  const pinia = setActivePinia(createPinia())!
  onTestFinished(() => {
    disposePinia(pinia)
    storage.database.close()
  })
  return {
    ...storage,
    createCollection,
    saving: useSaving(),
    collection: createCollection('designs', undefined, index),
  }
}

export const storedWork = async () => workIn(await dumpDatabase())

/** Makes writes fail as on a full disk, after so many have succeeded. */
export function fillDisk(allowed = 0) {
  const spies = (['put', 'add'] as const).map((method) => {
    const real = IDBObjectStore.prototype[method]
    return vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (
      this: IDBObjectStore,
      ...args
    ) {
      if (allowed-- <= 0) throw new DOMException('Full', 'QuotaExceededError')
      return real.apply(this, args)
    })
  })
  return { free: () => spies.forEach((spy) => spy.mockRestore()) }
}
