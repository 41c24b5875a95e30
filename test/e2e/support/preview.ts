// Reading the print preview, which draws only the pages in view.
import type { Locator, Page } from '@playwright/test'
import { readPdf } from '../../support/pdf'
import { expect } from './app'
import type { Trigger } from './host'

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

/**
 * What a browser's printer is given, and the fonts that were loaded when its dialog opened.
 * The window stays as it is until "afterprint", which page.pdf fires when it is done.
 */
export async function printedBy(page: Page, trigger: Trigger) {
  const dialog = await page.evaluateHandle(() => ({
    fonts: new Promise<string[]>((resolve) => {
      window.print = () =>
        resolve(
          [...document.fonts]
            .filter(({ status }) => status === 'loaded')
            .map(({ family }) => family.replaceAll('"', '')),
        )
    }),
  }))
  await trigger()
  const fonts = await dialog.evaluate(({ fonts }) => fonts)
  return { fonts, ...(await readPdf(await page.pdf({ preferCSSPageSize: true, printBackground: true }))) }
}
