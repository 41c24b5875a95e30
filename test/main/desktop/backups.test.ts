import { readdirSync, writeFileSync } from 'node:fs'
import * as fs from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { success } from '@shared/result'
import { fixtureText, valueOf } from '../../support/ships'
import { startDesktop } from '../stand-ins/desktop'

const text = fixtureText('every-field.backup.json')
const [MINUTE, DAY, NOON] = [60_000, 86_400_000, new Date(2026, 0, 1, 12).getTime()]

async function start() {
  const desktop = await startDesktop()
  const backups = desktop.bridge.backups!
  async function keepAt(time: number, records = 3) {
    vi.setSystemTime(time)
    return valueOf(await backups.keep({ text, records }))
  }
  return { ...desktop, backups, keepAt, folder: join(desktop.appData, 'Fleetwright', 'Backups') }
}

afterEach(() => {
  vi.useRealTimers()
  vi.doUnmock('node:fs/promises')
})

test('a rolling backup is an ordinary backup file beside the database, which the page knows by its time', async () => {
  const { backups, keepAt, folder, shell } = await start()
  expect(await backups.list()).toEqual([])

  const kept = await keepAt(Date.UTC(2026, 2, 1, 18, 30))
  await backups.show()

  expect(readdirSync(folder)).toEqual(['2026-03-01T18-30-00.000Z_3.backup.json'])
  expect(await backups.list()).toEqual([kept])
  expect((await backups.read(kept.madeAt)).text).toEqual(success(text))
  expect((await backups.read(1)).text).toMatchObject({ ok: false })
  expect(shell.openPath).toHaveBeenCalledWith(folder)
})

test('the last ten are kept, with the last of each of fourteen earlier days, and the user’s own files', async () => {
  const { backups, keepAt, folder } = await start()
  for (let day = 0; day < 16; day++)
    for (const minute of [0, 1]) await keepAt(NOON + day * DAY + minute * MINUTE)
  writeFileSync(join(folder, 'mine.backup.json'), text)
  for (let minute = 0; minute < 12; minute++) await keepAt(NOON + 100 * DAY + minute * MINUTE)

  expect((await backups.list()).map(({ madeAt }) => madeAt)).toEqual([
    ...Array.from({ length: 10 }, (_, n) => NOON + 100 * DAY + (11 - n) * MINUTE),
    ...Array.from({ length: 14 }, (_, n) => NOON + (15 - n) * DAY + MINUTE),
  ])
  expect(readdirSync(folder)).toContain('mine.backup.json')
})

test('weeks of work in a store that was emptied never push out the last full backup', async () => {
  const { backups, keepAt } = await start()
  const full = await keepAt(NOON, 200)

  for (let day = 0; day < 20; day++) await keepAt(NOON + day * DAY + MINUTE, 1)

  expect(await backups.list()).toContainEqual(full)
})

test('a backup that fills the disk is reported, leaves no part of itself and pushes out no other', async () => {
  const writeFile = vi.fn(fs.writeFile)
  vi.doMock('node:fs/promises', () => ({ ...fs, writeFile }))
  const { backups, keepAt, folder } = await start()
  for (let minute = 0; minute < 10; minute++) await keepAt(NOON + minute * MINUTE)
  const before = readdirSync(folder)
  writeFile.mockImplementation(async (path) => {
    await fs.writeFile(path, text.slice(0, 100))
    throw new Error('no space left on device')
  })

  expect(await backups.keep({ text, records: 3 })).toMatchObject({ code: 'unwritable-file' })
  expect(readdirSync(folder)).toEqual(before)
})

test('the last one written is the newest even when the clock is put back', async () => {
  const { backups, keepAt } = await start()
  await keepAt(NOON, 3)
  await keepAt(NOON - DAY, 4)

  expect(await backups.list()).toMatchObject([{ records: 4 }, { records: 3 }])
})

test('a folder that cannot be written to is reported without its path', async () => {
  const { backups, folder } = await start()
  writeFileSync(folder, '')

  expect(await backups.keep({ text, records: 3 })).toMatchObject({
    message: 'The Backups folder could not be written to (EEXIST).',
  })
})

test.each([
  ['an empty backup', 'keep-backup', { text, records: 0 }],
  ['text that is no backup', 'keep-backup', { text: '{}', records: 1 }],
  ['a name for the file', 'keep-backup', { text, records: 1, name: 'mine' }],
  ['a name to read', 'read-backup', 'mine.backup.json'],
])('the main process refuses %s', async (_, channel, argument) => {
  const { invoke } = await start()

  await expect(invoke(channel, argument)).rejects.toMatchObject({ name: 'ZodError' })
})
