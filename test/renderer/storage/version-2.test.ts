import { readFileSync } from 'node:fs'
import { beforeEach, expect, test } from 'vitest'
import { parseBackup } from '@shared/formats/backup-file'
import { COLLECTION_NAMES } from '@shared/formats/collections'
import { installDatabase } from '../../support/database'
import { valueOf } from '../../support/ships'
import { emptyDisk, openTab, VERSION_2 } from './tabs'

const BACKUP = readFileSync('test/fixtures/v2/every-field.backup.json', 'utf8')
const recordsIn = (text: string) => JSON.parse(text).records

beforeEach(emptyDisk)

test('promise 7: a database of version 2 opens whole, and backs up to all that it did then', async () => {
  await installDatabase(VERSION_2)
  const tab = await openTab()

  expect(recordsIn(valueOf(await tab.takeSnapshot()).text)).toMatchObject(recordsIn(BACKUP))
  expect(tab.damaged.size).toBe(0)
})

test('promise 7: a backup of version 2 opens whole, with a record of every kind', async () => {
  const tab = await openTab()
  const { incoming, faults } = valueOf(await tab.unpackBackup(parseBackup(BACKUP), () => true))

  expect(faults).toEqual([])
  expect(new Set(incoming.map(({ collection }) => collection))).toEqual(new Set(COLLECTION_NAMES))
  expect(incoming).toHaveLength(6)
})
