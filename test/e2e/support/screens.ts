// What specs do on every screen.
import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import type Axe from 'axe-core'
import { expect, type App } from './app'

declare const axe: typeof Axe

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

const AXE_SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8')

/** axe spends a quarter of its time parsing the same few colours, so this makes it remember them. */
function rememberColours() {
  const { prototype } = Reflect.get(axe.commons, 'color').Color
  const { parseString } = prototype
  const known = new Map()
  prototype.parseString = function (text: string) {
    if (known.has(text)) return Object.assign(this, known.get(text))
    const { r, g, b, alpha } = parseString.call(this, text)
    known.set(text, { r, g, b, alpha })
    return this
  }
}

/** The themes differ only in colour, so the second needs only the rules that look at colour. */
const AXE_RUNS: Record<'dark' | 'light', Axe.RunOptions> = {
  dark: {},
  light: { runOnly: ['color-contrast', 'link-in-text-block'] },
}

/** Runs axe on what is showing, in both themes. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(AXE_SOURCE)
    await page.evaluate(rememberColours)
  }
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    const faults = await page.evaluate(async (options) => {
      const { violations } = await axe.run({ ...options, resultTypes: ['violations'], selectors: false })
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))
    }, AXE_RUNS[colorScheme])
    expect(faults, `faults of accessibility in the ${colorScheme} theme`).toEqual([])
  }
}
