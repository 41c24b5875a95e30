import { writeFileSync } from 'node:fs'
import { writeBackup, writeRecord } from '@shared/formats/backup-file'
import { stockDesigns } from '@shared/formats/stock-ships'
import { expect, test, type App } from '../e2e/support/app'
import { button, goTo, openFiles } from '../e2e/support/screens'
import {
  heapMegabytes,
  noteFirstPaint,
  percentile,
  repeated,
  report,
  timeToLoad,
  timeToPaint,
} from './support/measure'

const DRAWN = '[aria-label=Designs] .card svg[role=img]'

async function fillLibrary(app: App, count: number) {
  const lines = Array.from({ length: count }, (_, index) => {
    const stock = stockDesigns[index % stockDesigns.length]!
    const value = { ...stock, name: `${stock.name} ${index}`, tags: [`chapter ${index % 40}`] }
    return writeRecord({
      collection: 'designs',
      record: { id: `design-${index}`, revision: 1, updatedAt: index, binnedAt: 0, value },
    })
  })
  const path = test.info().outputPath('library.backup.json')
  writeFileSync(path, writeBackup(lines, 0))
  await openFiles(app, path)
  const replace = button(app.page, /^(Replace everything|Restore)$/)
  await replace.waitFor({ timeout: 300_000 })
  await Promise.all([app.page.waitForEvent('load', { timeout: 300_000 }), replace.click()])
  await goTo(app.page, 'Designs')
}

for (const count of [1000, 10_000]) {
  const size = count.toLocaleString('en')

  test(`a library of ${size}`, async ({ app }) => {
    const { page } = app
    await fillLibrary(app, count)
    await noteFirstPaint(page, DRAWN)

    const starts = await repeated(5, () => timeToLoad(page))
    const openings = await repeated(5, async () => {
      await goTo(page, 'Fleets')
      await page.getByRole('heading', { name: 'Fleets', exact: true }).waitFor()
      await page.reload()
      await page.waitForTimeout(2000)
      return timeToPaint(page, 'click', () => goTo(page, 'Designs'), DRAWN)
    })
    await expect(button(page, `My designs · ${size}`)).toBeVisible()
    await page.getByRole('searchbox').focus()
    const keys = [...'marten 12'].concat(Array(9).fill('Backspace'))
    const keystrokes = await repeated(keys.length * 3, (round) =>
      timeToPaint(page, 'keydown', () => page.keyboard.press(keys[round % keys.length]!)),
    )

    await report({
      name: `${size} designs: first screen usable, median`,
      value: percentile(starts, 0.5),
      unit: 'ms',
    })
    await report({
      name: `${size} designs: library opened for the first time, median`,
      value: percentile(openings, 0.5),
      unit: 'ms',
      atMost: 250,
    })
    await report({
      name: `${size} designs: a search keystroke painted, 95th percentile`,
      value: percentile(keystrokes, 0.95),
      unit: 'ms',
      atMost: 50,
    })
    await report({
      name: `${size} designs: heap in use`,
      value: await heapMegabytes(page),
      unit: 'MB',
      atMost: 100,
    })
  })
}
