import { beforeEach, expect, test, vi } from 'vitest'
import { COLLECTION_NAMES } from '@shared/formats/collections'
import { deleteDatabase, dumpDatabase, installDatabase, workIn } from '../../support/database'
import { fixtureText, kestrel, valueOf } from '../../support/ships'
import { emptyDisk, fillDisk, openTab, VERSION_1 } from './tabs'

beforeEach(emptyDisk)

test.each(['database.json', 'played/database.json'])(
  'promise 7: the version 1 %s opens whole, and opening alters none of its rows',
  async (name) => {
    const released = JSON.parse(fixtureText(name))
    await installDatabase(released)
    const tab = await openTab()

    for (const collection of COLLECTION_NAMES)
      expect(await tab.readRecords(collection)).toEqual(workIn(released)[collection])
    expect(await dumpDatabase()).toMatchObject({ stores: released.stores })
  },
)

test('promise 7: before an upgraded database is first changed, its rows are kept as release 1.0.0 backs them up', async () => {
  await installDatabase(JSON.parse(fixtureText('played/database.json')))
  const tab = await openTab()
  const disk = fillDisk(3)
  tab.collection.create([kestrel])
  expect(await tab.saving.flush()).toBe(false)
  disk.free()

  await tab.saving.flush()
  tab.collection.create([kestrel])
  await tab.saving.flush()

  const states = await tab.listEarlierStates()
  expect(states).toMatchObject([{ before: 'upgrade', records: 19 }])
  expect(valueOf(await tab.readEarlierState(states[0])).records).toEqual(
    JSON.parse(fixtureText('played/played.backup.json')).records,
  )
})

test('promise 7: the listings and the replaced states of version 1 are still of use', async () => {
  await installDatabase(VERSION_1)
  const tab = await openTab()

  expect(await tab.readNewestListings(1)).toMatchObject([{ name: 'Ястреб 隼' }])
  const [replaced] = await tab.listEarlierStates()
  expect(
    valueOf(await tab.unpackBackup((await tab.readEarlierState(replaced!))!, () => true)).incoming,
  ).toHaveLength(1)
})

test.each([
  ['the same tables', VERSION_1.stores],
  ['other tables', { ships: VERSION_1.stores.designs! }],
])(
  'promise 7: a newer database with %s is refused, and not touched even by starting afresh',
  async (_, stores) => {
    await installDatabase({ version: 30, stores })
    const tab = await openTab()

    tab.collection.create([kestrel])

    expect(await tab.saving.flush()).toBe(false)
    await expect(tab.startAfresh()).rejects.toThrow()
    expect(tab.fault.value).toBe('newer')
    expect(await dumpDatabase()).toEqual({ version: 30, stores })
  },
)

test('a window left open while a newer release takes over writes nothing more', async () => {
  const tab = await openTab()
  await tab.readListings()
  await installDatabase({ ...VERSION_1, version: 30 })

  tab.collection.create([kestrel])

  expect(await tab.saving.flush()).toBe(false)
  expect(tab.fault.value).toBe('newer')
})

test('promise 4: a database that vanishes is not made again until the user says so', async () => {
  const tab = await openTab()
  const [id] = tab.collection.create([kestrel])
  await tab.saving.flush()
  await deleteDatabase()

  tab.collection.edit(id!, { ...kestrel, name: 'Merlin' })

  expect(await tab.saving.flush()).toBe(false)
  expect(tab.fault.value).toBe('lost')
  expect(await dumpDatabase()).toBeNull()

  await tab.startAfresh()
  await tab.saving.flush()
  expect(await tab.readRecords('designs')).toMatchObject([{ value: { name: 'Merlin' } }])
})

test('starting afresh keeps a database that another tab has restored meanwhile', async () => {
  const tab = await openTab()
  tab.holdsWork.value = true
  expect(await tab.reopen()).toBe(false)
  await installDatabase(VERSION_1)

  await tab.startAfresh()

  expect(workIn(await dumpDatabase())).toEqual(workIn(VERSION_1))
})

test('promise 4: a corrupt database that Chromium has wiped is not passed off as a first run', async () => {
  const open = indexedDB.open.bind(indexedDB)
  vi.spyOn(indexedDB, 'open').mockImplementationOnce((...args) => {
    const request = open(...args)
    request.addEventListener('upgradeneeded', (event) => Object.assign(event, { dataLoss: 'total' }))
    return request
  })
  const tab = await openTab()

  expect([await tab.reopen(), await tab.reopen()]).toEqual([false, false])
  expect(tab.fault.value).toBe('lost')
})

test('a database that another window holds up is waited for, and then opens', async () => {
  const holder = indexedDB.open('fleetwright', 1)
  await new Promise((resolve) => (holder.onsuccess = resolve))
  const tab = await openTab()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const opening = tab.reopen()
  await vi.advanceTimersByTimeAsync(6000)
  vi.useRealTimers()
  expect(tab.fault.value).toBe('blocked')

  holder.result.close()

  expect(await opening).toBe(true)
  expect(tab.fault.value).toBeNull()
})
