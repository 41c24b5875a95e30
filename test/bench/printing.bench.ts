import type { Page } from '@playwright/test'
import { SLOTS } from '@shared/design/slots'
import type { Ship } from '@shared/fleet/fleet'
import { stockDesigns } from '@shared/formats/stock-ships'
import { FRESH } from '@shared/ship/condition'
import { fleetOf } from '../support/extreme-ships'
import { test, type App } from '../e2e/support/app'
import { fileOf } from '../e2e/support/command'
import { button, openFiles, saved } from '../e2e/support/screens'
import { percentile, repeated, report, timeToPaint } from './support/measure'
import { peakMemory } from './support/memory'

const [FEW, MANY] = [200, 5000]

/** Finding a button by its role would itself take a while on a large fleet's screen. */
const buttonSaying = (page: Page, text: string) =>
  page.locator('button', { hasText: new RegExp(`^\\s*${text}`) })

/** Opens a fleet of stock ships that is to print as a sheet for each. */
async function openFleet(app: App, ships: Partial<Ship>[]) {
  await openFiles(app, fileOf(fleetOf(stockDesigns, ships)))
  await button(app.page, 'Print fleet').waitFor()
  await saved(app.page)
  await app.page.evaluate(() => localStorage.setItem('print-options', '{"fleetLayout":"sheet"}'))
  app.page.context().setDefaultTimeout(400_000)
}

async function reportMemory(name: string, page: Page, work: () => Promise<unknown>) {
  const peak = await peakMemory(page, work)
  if (!peak) return
  await report({ name: `Most memory ${name}: the window`, value: peak.window, unit: 'MB', atMost: 600 })
  await report({ name: `Most memory ${name}: all of the browser`, value: peak.browser, unit: 'MB' })
}

test('200 sheets from the window', async ({ app }) => {
  const { page } = app
  await openFleet(app, Array(FEW).fill({}))

  const times = await repeated(3, async () => {
    const start = performance.now()
    await app.savedPdf(async () => {
      await buttonSaying(page, 'Print fleet').click()
      await buttonSaying(page, 'Save as PDF').click()
    })
    const milliseconds = performance.now() - start
    await page.keyboard.press('Escape')
    return milliseconds / FEW
  })

  const name = `A sheet of ${FEW}, from Print fleet to the PDF, median`
  await report({ name, value: percentile(times, 0.5), unit: 'ms', atMost: 12 })
})

const damagedShip = (index: number): Partial<Ship> => ({
  condition: {
    ...FRESH,
    hpLost: 1 + (index % 23),
    systems: { [SLOTS[index % 19]!]: 'disabled', [SLOTS[index % 17]!]: 'destroyed' },
  },
})

for (const [ships, shipAt] of [
  ['5,000 ships', () => ({})],
  ['5,000 differently damaged ships', damagedShip],
] as const) {
  test(`${ships} in the window`, async ({ app }) => {
    const { page } = app
    await openFleet(
      app,
      Array.from({ length: MANY }, (_, index) => shipAt(index)),
    )

    await reportMemory(`for the preview of ${ships}`, page, async () => {
      const value = await timeToPaint(
        page,
        'click',
        () => buttonSaying(page, 'Print fleet').click(),
        '.paper',
      )
      await report({ name: `The preview of ${ships}, to its first page`, value, unit: 'ms' })
      await page.locator('.print-preview [role=status]', { hasText: 'ships on' }).waitFor()
    })
    await reportMemory(`for the PDF of ${ships}`, page, async () => {
      const start = performance.now()
      await app.savedPdf(() => buttonSaying(page, 'Save as PDF').click())
      const value = (performance.now() - start) / MANY
      await report({
        name: `A sheet of ${ships}, from Save as PDF to the file`,
        value,
        unit: 'ms',
        atMost: 12,
      })
    })
  })
}
