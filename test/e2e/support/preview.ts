// Reading the print preview, which draws only the pages in view.
import type { Locator, Page } from '@playwright/test'
import { expect } from './app'

/** Scrolls to each page in turn, and looks at it. */
export async function everyPageOf<Seen>(window: Page, look: (page: Locator) => Promise<Seen>) {
  const dialog = window.getByRole('dialog', { name: /^Print/ })
  await expect(dialog.getByRole('status')).toHaveText(/ on \d+ page/)
  const list = dialog.getByRole('region', { name: 'Pages' })
  const count = Number(await list.locator('[aria-setsize]').first().getAttribute('aria-setsize'))
  const seen: Seen[] = []
  for (let index = 0; index < count; index++) {
    await list.evaluate((list, share) => list.scrollTo(0, list.scrollHeight * share), index / count)
    seen.push(await look(list.locator(`[aria-posinset="${index + 1}"]`)))
  }
  return seen
}

export const previewedText = (window: Page) =>
  everyPageOf(window, async (page) => (await page.textContent())!)
