import { beforeEach, expect, test, vi } from 'vitest'
import { parseBackup } from '@shared/formats/backup-file'
import { fleetOf } from '../../support/battles'
import { gnat, kestrel, valueOf } from '../../support/ships'
import { emptyDisk, openTab } from './tabs'

const pictured = (letter: string, design = kestrel) => ({
  ...design,
  picture: `data:image/webp;base64,${letter.repeat(300_000)}`,
})

beforeEach(emptyDisk)

test('promise 25: a keystroke in a fleet with 20 pictures writes kilobytes, and all come back', async () => {
  const tab = await openTab()
  const fleets = tab.createCollection('fleets')
  const fleet = fleetOf(
    'Gallery',
    [...'abcdefghijklmnopqrst'].map((letter) => pictured(letter)),
  )
  const id = fleets.create([fleet]).join()
  await tab.saving.flush()
  const put = vi.spyOn(IDBObjectStore.prototype, 'put')

  fleets.edit(id, { ...fleet, name: 'Gallery 2' })
  await tab.saving.flush()

  expect(JSON.stringify(put.mock.calls).length).toBeLessThan(50_000)
  expect(await (await openTab()).readRecords('fleets')).toMatchObject([
    { value: { ...fleet, name: 'Gallery 2' } },
  ])
})

test('a picture is stored once, goes with the last record that shows it, and comes back on undo', async () => {
  const tab = await openTab()
  const [one, other] = tab.collection.create([pictured('a'), pictured('a', gnat)])
  const stored = async () => (await tab.saving.flush()) && tab.database.table('pictures').count()
  expect(await stored()).toBe(1)

  await tab.collection.erase([one])
  expect(await stored()).toBe(1)
  tab.collection.edit(other, gnat)
  expect(await stored()).toBe(0)
  tab.collection.historyOf(other).undo()

  expect(await stored()).toBe(1)
  expect(await tab.readRecords('designs')).toMatchObject([{ value: pictured('a', gnat) }])
})

test('a replaced state keeps its pictures for as long as it is kept', async () => {
  const tab = await openTab()
  tab.collection.create([gnat])
  await tab.saving.flush()
  const unpack = async (contents) => valueOf(await tab.unpackBackup(contents, () => true)).incoming
  const plain = await unpack(parseBackup(valueOf(await tab.takeSnapshot()).text))
  tab.collection.create([pictured('a')])
  await tab.saving.flush()

  await tab.replaceRecords(plain)

  const kept = await unpack(await tab.readEarlierState((await tab.listEarlierStates())[0]))
  expect(kept.map(({ record }) => record.value)).toContainEqual(pictured('a'))
  for (let more = 0; more < 3; more++) await tab.replaceRecords(plain)
  expect([
    await tab.database.table('pictures').count(),
    await tab.database.table('replacedRecords').count(),
  ]).toEqual([0, 3])
})

test('promise 26: a lost picture costs that picture alone', async () => {
  const tab = await openTab()
  tab.collection.create([pictured('a')])
  await tab.saving.flush()
  await tab.database.table('pictures').clear()

  expect((await tab.readRecords('designs')).map(({ value }) => value)).toEqual([kestrel])
  expect([...tab.damaged.values()]).toMatchObject([{ title: 'The design “Kestrel”', lost: 'picture' }])
})
