import { beforeEach, expect, test } from 'vitest'
import { parseBackup, writeBackup, writeRecord } from '@shared/formats/backup-file'
import { COLLECTION_NAMES } from '@shared/formats/collections'
import { dumpDatabase, installDatabase, workIn } from '../../support/database'
import { fixtureText, gnat, kestrel, valueOf } from '../../support/ships'
import { emptyDisk, fillDisk, openTab, rowOf, storedWork, VERSION_1 } from './tabs'

const BACKUP = fixtureText('every-field.backup.json')
const FIRST_ID = VERSION_1.stores.designs!.rows[0]!.id!

type Tab = Awaited<ReturnType<typeof openTab>>
const unpack = (tab: Tab, text: string) => tab.unpackBackup(parseBackup(text), () => true)
const contents = async (tab: Tab, text = BACKUP) => valueOf(await unpack(tab, text)).incoming

async function tabWith(...designs: (typeof kestrel)[]) {
  const tab = await openTab()
  tab.collection.create(designs)
  await tab.saving.flush()
  return tab
}

beforeEach(emptyDisk)

test.each(COLLECTION_NAMES)('the fixtures have %s, so these tests cover them', (collection) => {
  expect(rowOf(collection)).toHaveProperty('value.name')
})

test('promise 7: a backup of version 1 opens whole', async () => {
  const tab = await openTab()

  await tab.addRecords(await contents(tab))

  expect(await storedWork()).toEqual(workIn(VERSION_1))
  expect(await tab.readListings()).toMatchObject([{ name: 'Ястреб 隼', binnedAt: 0 }, { name: 'Unnamed' }])
})

test('promise 3: back up, wipe, restore, and every shelf is identical, over several pages', async () => {
  await installDatabase(VERSION_1)
  const before = await tabWith(...Array.from({ length: 250 }, (_, n) => ({ ...gnat, name: ` Gnat  ${n}` })))
  await before.database.table('encounters').put(rowOf('encounters'))
  const [work, { text }] = [await storedWork(), valueOf(await before.takeSnapshot())]
  emptyDisk()
  const after = await openTab()

  await after.replaceRecords(await contents(after, text))

  expect(await storedWork()).toEqual(work)
})

test.each(['addRecords', 'replaceRecords'] as const)(
  'promise 3: %s failing half way changes nothing',
  async (way) => {
    const tab = await tabWith(kestrel)
    const [before, incoming] = [await dumpDatabase(), await contents(tab)]
    fillDisk(4)

    await expect(tab[way](incoming)).rejects.toThrow('Full')

    expect(await dumpDatabase()).toEqual(before)
  },
)

test('replacing everything can be undone, even after doing it twice', async () => {
  const tab = await tabWith(kestrel, gnat)
  const before = await storedWork()
  await tab.replaceRecords(await contents(tab))
  await tab.replaceRecords(await contents(tab))
  expect(await storedWork()).toEqual(workIn(VERSION_1))

  const first = (await tab.listEarlierStates()).at(-1)!
  await tab.replaceRecords(
    valueOf(await tab.unpackBackup(await tab.readEarlierState(first), () => true)).incoming,
  )

  expect(await storedWork()).toEqual(before)
  expect(await tab.readListings()).toHaveLength(2)
})

test('promise 10: adding keeps both forms of a record that differs, and adding again adds nothing', async () => {
  const tab = await openTab()
  const incoming = await contents(tab)
  await tab.addRecords(incoming.filter(({ collection }) => collection !== 'fleets'))
  await tab.collection.load([FIRST_ID])
  tab.collection.edit(FIRST_ID, kestrel)
  await tab.saving.flush()

  expect([await tab.addRecords(incoming), await tab.addRecords(incoming)]).toEqual([2, 0])

  const [mine, copy] = await tab.readRecords('designs')
  expect(mine!.value).toEqual(kestrel)
  expect(copy!.value).toEqual({ ...incoming[0]!.record.value, name: 'Ястреб 隼 (from backup)' })
  expect((await tab.readRecords('fleets'))[0]!.value.ships[0]!.origin!.designId).toBe(copy!.id)
})

test('a design whose picture was removed is not taken for a different one', async () => {
  const tab = await tabWith({ ...kestrel, picture: undefined })

  expect(await tab.addRecords(await contents(tab, valueOf(await tab.takeSnapshot()).text))).toBe(0)
})

test('a damaged record is named, and the others can still be restored', async () => {
  const tab = await openTab()

  const { incoming, faults } = valueOf(await unpack(tab, BACKUP.replace('"tl":10', '"tl":"ten"')))

  expect(faults).toEqual([expect.stringMatching(/^Record 1. In the design “Ястреб 隼”: “tl” must be/)])
  expect(incoming).toHaveLength(Object.values(workIn(VERSION_1)).flat().length - 1)
})

test('of two records with one id, the second is left out', async () => {
  const tab = await openTab()
  const line = writeRecord((await contents(tab))[0]!)

  expect(valueOf(await unpack(tab, writeBackup([line, line], 0))).faults).toEqual([
    'Record 2. An earlier one has its id.',
  ])
})

test.each([
  ['is cut off', BACKUP.slice(0, -200), 'damaged'],
  ['is newer', BACKUP.replace('"version":1', '"version":2'), 'newer'],
  ['holds a newer ship', BACKUP.replace('ship","version":1', 'ship","version":3'), 'newer'],
  ['holds an unknown shelf', BACKUP.replace('"shelf":"fleets"', '"shelf":"stations"'), 'newer'],
  ['holds nothing', writeBackup([], 0), 'empty'],
  ['is a ship', fixtureText('kestrel.ship.json'), 'wrong-format'],
])('promise 7: a backup that %s is refused whole', async (_, text, code) => {
  expect(await unpack(await openTab(), text)).toMatchObject({ ok: false, code })
})
