import fc from 'fast-check'
import { beforeEach, expect, test } from 'vitest'
import { parseBackup } from '@shared/formats/backup-file'
import { COLLECTION_NAMES } from '@shared/formats/collections'
import { installDatabase, workIn } from '../../support/database'
import { fixtureText, valueOf } from '../../support/ships'
import { emptyDisk, openTab, rowOf, storedWork, VERSION_1 } from './tabs'

const [FLEET] = VERSION_1.stores.fleets.rows
const COUNT = Object.values(workIn(VERSION_1)).flat().length
const unpack = async (tab, text) => valueOf(await tab.unpackBackup(parseBackup(text), () => true))

async function tabWithFleet(change) {
  await installDatabase(VERSION_1)
  const tab = await openTab()
  await tab.database.table('fleets').put({ ...FLEET, value: { ...FLEET.value, ...change } })
  return tab
}

beforeEach(emptyDisk)

test('promise 26: whatever is wrong with one record, the others are read, and backed up to a sound file', async () => {
  await installDatabase(VERSION_1)
  const tab = await openTab()
  await tab.database.table('encounters').put(rowOf('encounters'))
  const junk = fc.constantFrom(null, undefined, 7, 'text', [], [null], {}, { designs: [null] })

  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...COLLECTION_NAMES),
      fc.nat(),
      junk,
      async (collection, place, wrong) => {
        const row = rowOf(collection)
        const keys = [...Object.keys(row.value), null]
        const key = keys[place % keys.length]
        await tab.database
          .table(collection)
          .put({ ...row, value: key ? { ...row.value, [key]: wrong } : wrong })

        const { incoming, faults } = await unpack(tab, valueOf(await tab.takeSnapshot()).text)

        expect(faults).toEqual([])
        expect(incoming).toHaveLength(COUNT + 1 - tab.damaged.size)
        expect([[], [row.id]]).toContainEqual([...tab.damaged.keys()])
        await tab.database.table(collection).put(row)
      },
    ),
    { numRuns: 50 },
  )
})

test('promise 26: a malformed record is named, and stays through a restore that lacks it', async () => {
  const tab = await tabWithFleet({ ships: null })
  const { incoming } = await unpack(tab, valueOf(await tab.takeSnapshot()).text)

  await tab.replaceRecords(incoming)

  expect([...tab.damaged.values()]).toMatchObject([{ title: 'The fleet “Outer Watch”', lost: 'record' }])
  expect((await storedWork()).fleets).toMatchObject([{ value: { ships: null } }])
  await tab.eraseDamaged('fleets', FLEET.id)
  expect((await storedWork()).fleets).toEqual([])
})

test('adding a backup that has a damaged record whole brings it back', async () => {
  const tab = await tabWithFleet({ designs: {} })

  expect(await tab.addRecords((await unpack(tab, fixtureText('every-field.backup.json'))).incoming)).toBe(1)

  expect(await tab.readRecords('fleets')).toEqual([FLEET])
  expect(tab.damaged.size).toBe(0)
})
