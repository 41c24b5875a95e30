import { stockDesigns } from '@shared/formats/stock-ships'
import { fleetOf } from '../support/extreme-ships'
import { test } from '../e2e/support/app'
import { fileOf } from '../e2e/support/command'
import { button, openFiles } from '../e2e/support/screens'
import { percentile, repeated, report } from './support/measure'

const SHIPS = 200

test('printing', async ({ app }) => {
  const { page } = app
  await openFiles(app, fileOf(fleetOf(stockDesigns, Array(SHIPS).fill({}))))

  const times = await repeated(3, async () => {
    await button(page, 'Print fleet').waitFor()
    const start = performance.now()
    await app.savedPdf(async () => {
      await button(page, 'Print fleet').click()
      await button(page.locator('.print-preview .side'), 'Save as PDF').click()
    })
    const milliseconds = performance.now() - start
    await page.locator('.print-preview .side [aria-disabled=false]').first().waitFor()
    await page.keyboard.press('Escape')
    return milliseconds / SHIPS
  })

  await report({
    name: `A sheet of ${SHIPS}, from Print fleet to the PDF, median`,
    value: percentile(times, 0.5),
    unit: 'ms',
    atMost: 35,
  })
})
