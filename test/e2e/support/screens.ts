// What specs do on every screen.
import AxeBuilder from '@axe-core/playwright'
import type { Locator, Page } from '@playwright/test'
import { expect, type App } from './app'

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true })

/** A row of the designer's slot list, such as "Centre 3". */
export const slot = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}:`) })

/** A headline figure. */
export const total = (page: Page, label: string) => page.locator(`[data-stat="${label}"] .value`)

export const saved = (page: Page) =>
  expect(page.getByRole('status', { name: 'Save state' })).toHaveText('Saved')

export async function goTo(page: Page, screen: string) {
  const link = page.getByRole('navigation').getByRole('link', { name: screen })
  await link.click()
  // A screen's code is fetched first, and until then the old one answers.
  await expect(link).toHaveClass(/here/)
}

/** Opens files by the shortcut, from whatever screen is showing. */
export async function openFiles(app: App, ...paths: string[]) {
  await app.page.getByRole('heading', { level: 1 }).waitFor({ state: 'attached' })
  await app.openFiles(paths, () => app.page.keyboard.press('ControlOrMeta+o'))
}

export async function openExample(app: App, name: 'kestrel' | 'gnat' | 'drover') {
  await openFiles(app, `test/fixtures/v1/${name}.ship.json`)
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(name, { ignoreCase: true })
  return app.page
}

/** Runs axe on what is showing, in both themes. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    // Legacy mode works in the one page; Electron cannot open the second that axe would otherwise want.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${colorScheme}, ${id}: ${html.slice(0, 200)}`),
      ),
    ).toEqual([])
  }
}
