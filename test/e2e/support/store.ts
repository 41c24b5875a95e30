// What specs do to the store, behind the app's back.
import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { dumpDatabase, installDatabase, workIn, type Dump } from '../../support/database'
import { button, goTo } from './screens'

export const BACKUP = 'test/fixtures/v1/every-field.backup.json'
export const VERSION_1: Dump = JSON.parse(readFileSync('test/fixtures/v1/database.json', 'utf8'))

export const goToBackups = (page: Page) => goTo(page, 'Backups')

export async function startOn(page: Page, dump: Dump) {
  await button(page, 'Marten').waitFor()
  await page.evaluate(installDatabase, dump)
  await page.reload()
}

export const storedWork = async (page: Page) => workIn(await page.evaluate(dumpDatabase))

/** Presses a button of the preview, and waits for the window to come back. */
export async function restoreBy(page: Page, label: string) {
  await Promise.all([page.waitForEvent('load'), button(page.getByRole('dialog'), label).click()])
  await page.getByText(/^Restored \d+ items?\.$/).waitFor()
}

/** Makes every write fail as on a full disk. */
export async function fillDisk(page: Page) {
  const real = await page.evaluateHandle(() => {
    const { put, add } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
    return { put, add }
  })
  return { free: () => real.evaluate((methods) => void Object.assign(IDBObjectStore.prototype, methods)) }
}
