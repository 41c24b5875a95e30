import { readFileSync } from 'node:fs'
import AxeBuilder from '@axe-core/playwright'
import { readPdf } from '../support/pdf'
import { expect, test, type App } from './support/app'
import { fileOf, fleetwright, newPath } from './support/command'
import { overflowingText } from './support/overflow'
import { paper } from './support/paper'

const { fullest, kestrel, longest, missingFrom, squeezed } = paper

async function preview(app: App, design: typeof kestrel) {
  const { page } = app
  await app.openFiles([fileOf(design)], () => page.getByRole('button', { name: 'Open file' }).click())
  await page.getByRole('button', { name: 'Print', exact: true }).click()
  const dialog = page.getByRole('dialog', { name: /^Print/ })
  return { dialog, press: (name: string) => dialog.getByRole('button', { name, exact: true }).click() }
}

for (const [size, height] of [
  ['A4', 842],
  ['Letter', 792],
] as const) {
  test(`on ${size} the PDF is the preview: one page with every figure and nothing of the app`, async ({
    app,
  }) => {
    const design = { ...fullest, name: longest('はやぶさ Ястреб <script> ') }
    const { dialog, press } = await preview(app, design)
    await press(size)

    const { pages } = await readPdf(await app.savedPdf(() => press('Save as PDF')))

    expect(pages.map((page) => Math.round(page.height))).toEqual([height])
    expect(missingFrom(pages[0]!.text, design)).toEqual([])
    const letters = (text: string) => [...squeezed(text)].sort().join('')
    expect(letters(pages[0]!.text)).toBe(letters((await dialog.getByRole('article').textContent())!))
    expect(await overflowingText(app.page)).toEqual([])
  })
}

test('the saved page stands alone, and reads as the command line’s does', async ({ app }) => {
  const { press } = await preview(app, kestrel)
  await press('A4')
  const output = newPath('.html')
  fleetwright('cards', fileOf(kestrel), '--paper', 'a4', '-o', output)
  const words = (html: string) => html.slice(html.indexOf('<body>')).replace(/<[^>]*>/g, '')

  const { name, text } = await app.savedFile(() => press('Save as HTML'))

  expect(name).toBe('Kestrel.html')
  expect(squeezed(words(text))).toBe(squeezed(words(readFileSync(output, 'utf8'))))
  expect(text).toContain('url(data:font/woff2;base64,d09GMg')
  expect(text).not.toMatch(/<script|url\((?!data:|#)/)
})

test('the layout and paper are remembered, and Escape goes back to the ship', async ({ app }) => {
  const { dialog, press } = await preview(app, kestrel)
  await press('Mini')
  await press('A4')
  await app.page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await expect(app.page.getByRole('button', { name: 'Print', exact: true })).toBeFocused()

  await app.page.reload()
  await app.page.getByRole('button', { name: 'Print', exact: true }).click()

  await expect(dialog.getByRole('button', { pressed: true })).toHaveText(['Mini', 'A4'])
})

test('the shortcut that opened the preview then prints it', async ({ app }) => {
  test.skip(app.kind === 'desktop', 'The system’s print dialog cannot be driven.')
  const { dialog } = await preview(app, kestrel)
  await expect(dialog.getByRole('article')).toBeVisible()

  const { text } = await readPdf(await app.savedPdf(() => app.page.keyboard.press('ControlOrMeta+p')))

  expect(text).toContain('$337.75M')
})

test('the preview has no fault of accessibility', async ({ app }) => {
  const { dialog } = await preview(app, kestrel)
  await expect(dialog.getByRole('article')).toBeVisible()

  const { violations } = await new AxeBuilder({ page: app.page })
    .setLegacyMode()
    .include('[role=dialog]')
    .analyze()

  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([])
})
