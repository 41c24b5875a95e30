import { readFileSync } from 'node:fs'
import { expect, test } from './support/app'
import { withBackups, type Kept } from './support/backup-folder'
import { button, expectAccessible, saved } from './support/screens'
import { BACKUP, goToBackups, restoreBy, storedWork, VERSION_1 } from './support/store'
import { workIn } from '../support/database'

const WORK = workIn(VERSION_1)
const OLD: Kept = { madeAt: Date.UTC(2026, 2, 15), records: 3, text: readFileSync(BACKUP, 'utf8') }

test('a backup is made after a pause and on closing, but not of an empty or unchanged store', async ({
  app,
}) => {
  const folder = await withBackups(app, [OLD])
  const newest = async () => (await folder.texts())[0]
  await button(app.page, 'No, thanks').click()
  let page = await folder.reopen()
  expect(await folder.texts()).toHaveLength(1)

  await page.clock.install()
  await page.reload()
  await button(page, 'New ship').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Merlin')
  await saved(page)
  // The first jump may only start the keeper, which waits a second for the first screen.
  await expect.poll(() => page.clock.fastForward(31_000).then(newest)).toContain('"Merlin"')

  await page.getByRole('textbox', { name: 'Name' }).fill('Hobby')
  page = await folder.reopen()
  expect(await newest()).toContain('"Hobby"')

  await goToBackups(page)
  await expect(page.getByRole('region', { name: 'Automatic backups' }).getByRole('listitem')).toHaveCount(3)
  await expectAccessible(page)
  await folder.reopen()
  expect(await folder.texts()).toHaveLength(3)
})

test('an empty store is offered the newest backup', async ({ app }) => {
  const { page } = app
  await withBackups(app, [OLD, { ...OLD, madeAt: 1, text: '' }])
  await expect(page.getByRole('alert')).toContainText(/Nothing was saved here.*Mar 2026.*holds 3 items/)
  await expectAccessible(page)

  await button(page, 'Restore it…').click()
  await restoreBy(page, 'Restore')

  expect(await storedWork(page)).toEqual(WORK)
})

test('promise 4: a database that will not open is explained, kept, and given up only for a backup that is whole', async ({
  app,
}) => {
  const { page } = app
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
  await withBackups(app, [OLD, { ...OLD, madeAt: 1, text: OLD.text.slice(0, 500) }])
  await expect(page.getByRole('heading', { name: 'The database will not open' })).toBeVisible()
  await expectAccessible(page)

  await button(page, 'Start with nothing saved').click()
  await button(page, 'Keep it').click()
  await page.getByText('Older backups').click()
  await button(page.getByRole('listitem'), /^Restore…/).click()
  await expect(page.getByText('It is damaged, or has been cut off.')).toBeVisible()
  expect(await page.evaluate(() => sessionStorage.deleted)).toBeUndefined()

  await button(page, 'Restore the newest backup…').click()
  await restoreBy(page, 'Restore')

  expect(await storedWork(page)).toEqual(WORK)
})
