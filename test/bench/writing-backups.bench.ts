// Its name sorts last, since the disk stays busy for a while afterwards and would slow whatever came next.
import { randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { writeBackup, writeRecord } from '@shared/formats/backup-file'
import { stockDesigns } from '@shared/formats/stock-ships'
import { test } from '../e2e/support/app'
import { button, openFiles } from '../e2e/support/screens'
import { report } from './support/measure'

const PATIENCE = { timeout: 300_000 }

for (const [name, count, pictureBytes] of [
  ['10,000 designs', 10_000, 0],
  ['300 MB of pictures', 750, 299_000],
] as const) {
  test(`backing up ${name}`, async ({ app }) => {
    const { page } = app
    page.setDefaultTimeout(PATIENCE.timeout)
    const lines = Array.from({ length: count }, (_, index) => {
      const picture = pictureBytes
        ? `data:image/webp;base64,${randomBytes(pictureBytes).toString('base64')}`
        : undefined
      const value = { ...stockDesigns[index % stockDesigns.length], picture }
      return writeRecord({
        collection: 'designs',
        record: { id: `d${index}`, revision: 1, updatedAt: 1, binnedAt: 0, value },
      })
    })
    const path = test.info().outputPath('large.backup.json')
    writeFileSync(path, writeBackup(lines, 0))

    async function restore(label: string) {
      await openFiles(app, path)
      await Promise.all([
        page.waitForEvent('load', PATIENCE),
        button(page.getByRole('dialog'), label).click(),
      ])
      await page.getByText(/^Restored/).waitFor()
    }
    async function timed(what: string, work: () => Promise<unknown>) {
      const start = performance.now()
      await work()
      await report({ name: `${name}: ${what}`, value: performance.now() - start, unit: 'ms' })
    }

    await restore('Restore')
    await timed('backed up to a file', () => app.savedFile(() => button(page, 'Back up everything').click()))
    await timed('checked and replaced by a backup', () => restore('Replace everything'))
  })
}
