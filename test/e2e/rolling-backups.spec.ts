// The window's side of the desktop app's backups, in Chromium with a stand-in for the bridge.
import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import type { KeptBackup } from '@shared/bridge'
import { expect, test } from './support/app'
import { button, expectAccessible, saved } from './support/screens'
import { BACKUP, goToStore, restoreBy, storedWork, VERSION_1 } from './support/store'
import { workIn } from '../support/database'

type Kept = KeptBackup & { text: string }

const WORK = workIn(VERSION_1)
const OLD: Kept = { madeAt: Date.UTC(2026, 2, 15), records: 3, text: readFileSync(BACKUP, 'utf8') }

test.beforeEach(({ app }) => test.skip(app.kind === 'desktop', 'Electron’s own bridge cannot be replaced.'))

async function asDesktop(page: Page, folder: Kept[]) {
  await page.exposeFunction('listBackups', () => folder)
  await page.exposeFunction('keepBackup', (backup: Kept) => {
    folder.unshift({ ...backup, madeAt: Date.now() })
    return { ok: true, value: folder[0] }
  })
  await page.addInitScript(`{
    const closing = []
    window.closeWindow = async () => (await Promise.all(closing.map((task) => task()))).every(Boolean)
    window.fleetwright = {
      kind: 'desktop',
      backups: {
        list: () => listBackups(),
        keep: (backup) => keepBackup(backup),
        async read(time) {
          const { text } = (await listBackups()).find(({ madeAt }) => madeAt === time)
          return { name: 'Automatic backup', text: { ok: true, value: text } }
        },
      },
      onClosing: (task) => closing.push(task),
      onCommand() {},
      onFilesOpened() {},
    }
  }`)
  await page.reload()
}

test('a backup is made after a pause and on closing, but not of an empty or unchanged store', async ({
  app: { page },
}) => {
  const folder = [OLD]
  await page.clock.install()
  await asDesktop(page, folder)
  await button(page, 'No, thanks').click()
  expect(await page.evaluate('closeWindow()')).toBe(true)
  expect(folder).toHaveLength(1)

  await button(page, 'New ship').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Merlin')
  await saved(page)
  await page.clock.fastForward(31_000)
  await expect.poll(() => folder[0]!.text).toContain('"Merlin"')

  await page.getByRole('textbox', { name: 'Name' }).fill('Hobby')
  expect(await page.evaluate('closeWindow()')).toBe(true)
  expect(folder[0]!.text).toContain('"Hobby"')

  await page.reload()
  await goToStore(page)
  await page.clock.fastForward(2000)
  await expect(page.getByRole('region', { name: 'Automatic backups' }).getByRole('listitem')).toHaveCount(3)
  await expectAccessible(page)
  await page.evaluate('closeWindow()')
  expect(folder).toHaveLength(3)
})

test('an empty store is offered the newest backup', async ({ app: { page } }) => {
  await asDesktop(page, [OLD, { ...OLD, madeAt: 1, text: '' }])
  await expect(page.getByRole('alert')).toContainText(/Your store was empty.*Mar 2026.*holds 3 items/)
  await expectAccessible(page)

  await button(page, 'Restore it…').click()
  await restoreBy(page, 'Restore')

  expect(await storedWork(page)).toEqual(WORK)
})

test('promise 4: a database that will not open is explained, kept, and given up only for a backup that is whole', async ({
  app: { page },
}) => {
  // Every opening fails, until the database is deleted.
  await page.addInitScript(() => {
    if (sessionStorage.deleted) return
    const { open, deleteDatabase } = IDBFactory.prototype
    IDBFactory.prototype.open = () => {
      const request = Object.assign(new EventTarget(), {
        error: new DOMException('Internal error', 'UnknownError'),
      })
      Object.defineProperty(request, 'onerror', {
        set: (listener) => request.addEventListener('error', listener),
      })
      setTimeout(() => request.dispatchEvent(new Event('error')))
      return request as IDBOpenDBRequest
    }
    IDBFactory.prototype.deleteDatabase = (name) => {
      sessionStorage.deleted = IDBFactory.prototype.open = open
      return deleteDatabase.call(indexedDB, name)
    }
  })
  await asDesktop(page, [OLD, { ...OLD, madeAt: 1, text: OLD.text.slice(0, 500) }])
  await expect(page.getByRole('heading', { name: 'The database will not open' })).toBeVisible()
  await expectAccessible(page)

  await button(page, 'Start with an empty store').click()
  await button(page, 'Keep it').click()
  await page.getByText('Older backups').click()
  await button(page.getByRole('listitem'), /^Restore…/).click()
  await expect(page.getByText('It is damaged, or has been cut off.')).toBeVisible()
  expect(await page.evaluate(() => sessionStorage.deleted)).toBeUndefined()

  await button(page, 'Restore the newest backup…').click()
  await restoreBy(page, 'Restore')

  expect(await storedWork(page)).toEqual(WORK)
})
