import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { kestrel } from '../support/ships'
import { missingFrom, squeezed } from '../support/paper-figures'
import { battered, fleetOf, fleetOfSize, fullest, longest } from '../support/extreme-ships'
import { readPdf } from '../support/pdf'
import { expect, test, type App } from './support/app'
import { fileOf, fleetwright, newPath } from './support/command'
import { overflowingText } from './support/overflow'
import { everyPageOf, previewedText, printedBy } from './support/preview'
import { button, expectAccessible, openFiles } from './support/screens'

async function preview(app: App, contents: typeof kestrel | typeof battered) {
  await openFiles(app, fileOf(contents))
  await button(app.page, 'ships' in contents ? 'Print fleet' : 'Print').click()
  const dialog = app.page.getByRole('dialog', { name: /^Print/ })
  return { dialog, press: (name: string) => button(dialog, name).click() }
}

for (const [size, height] of [
  ['A4', 842],
  ['Letter', 792],
] as const) {
  test(`promises 15 and 17: on ${size} the PDF is the preview: every figure and nothing of the app`, async ({
    app,
  }) => {
    const design = { ...fullest, name: longest('はやぶさ Ястреб <script> ') }
    const { dialog, press } = await preview(app, design)
    await press('Sheet')
    await press(size)

    const { pages, text } = await readPdf(await app.savedPdf(() => press('Save as PDF')))

    expect(pages.map((page) => Math.round(page.height))).toEqual([height, height])
    expect(missingFrom(text, design)).toEqual([])
    const letters = (text: string) => [...squeezed(text)].sort().join('')
    expect(letters(pages[0]!.text)).toBe(letters((await dialog.getByRole('article').first().textContent())!))
    expect(await overflowingText(app.page, 'screen')).toEqual([])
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
  expect(text).toContain('url(data:font/woff;base64,d09GRg')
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

test('Print gives every page, with the fonts of those out of view, and so does a browser’s own', async ({
  app,
}) => {
  test.skip(app.kind === 'desktop', 'The system’s print dialog cannot be driven.')
  const { page } = app
  const { dialog, press } = await preview(app, fleetOf([kestrel], [{}, {}, {}, { name: '한강' }]))
  await press('Sheet')
  await dialog.getByLabel('Begin with a roster').uncheck()
  const names = ({ pages }: { pages: { text: string }[] }) =>
    pages.map(({ text }) => /Hull-\d-x|한강/.exec(text)?.[0])

  const printed = await printedBy(page, () => page.keyboard.press('ControlOrMeta+p'))
  const fromBrowserMenu = await readPdf(await page.pdf({ preferCSSPageSize: true }))

  expect(names(printed)).toEqual(['Hull-1-x', 'Hull-2-x', 'Hull-3-x', '한강'])
  expect(printed.fonts).toContain('Noto Sans KR')
  expect(printed.text).not.toContain('Save as PDF')
  expect(names(fromBrowserMenu)).toEqual(names(printed))
  await expect(page.locator('.paper', { hasText: '한강' })).toHaveCount(0)
})

test('promise 18: sixty ships print as sixty cards, page for page as the preview shows them', async ({
  app,
}) => {
  const { dialog, press } = await preview(app, fleetOfSize(60))
  await press('Card')
  await dialog.getByLabel('Begin with a roster').uncheck()
  const names = (text: string) => text.match(/Hull-\d+-x/g)

  const { pages } = await readPdf(await app.savedPdf(() => press('Save as PDF')))

  await expect(dialog.getByRole('status')).toHaveText('60 ships on 30 pages')
  expect(pages.flatMap(({ text }) => names(text))).toEqual(fleetOfSize(60).ships.map(({ name }) => name))
  expect(pages.map(({ text }) => names(text))).toEqual((await previewedText(app.page)).map(names))
})

test('each sister ship’s drawing shows her own damage, and none when it is not marked', async ({ app }) => {
  const [hurt] = battered.ships
  const ships = Array.from({ length: 6 }, (_, index) =>
    index % 3 === 2 ? { condition: hurt!.condition } : {},
  )
  const { dialog, press } = await preview(app, fleetOf([kestrel], ships))
  await press('Sheet')
  await dialog.getByLabel('Begin with a roster').uncheck()
  const drawings = () =>
    everyPageOf(app.page, async (page) => {
      await expect(page.locator('[aria-label^="Cutaway of Kestrel"]')).toHaveCount(1)
      return (await page.locator('[data-damage]').count()) > 0
    })

  expect(await drawings()).toEqual(ships.map((ship) => 'condition' in ship))
  await dialog.getByLabel('Mark current damage').uncheck()
  expect(await drawings()).toEqual(ships.map(() => false))
})

test('the GM’s notes show only for the GM, and a contact’s file is not named for the fleet', async ({
  app,
}) => {
  const { press } = await preview(app, battered)
  const shown = async () => (await previewedText(app.page)).join(' ')
  const forPlayers = await shown()
  expect(forPlayers).toContain('Vigilant')
  expect(forPlayers).not.toMatch(/spy|defect/)
  await press('GM')
  expect(await shown()).toMatch(/They mean to defect.*The mate is a spy/)
  await press('Contact')

  const { name, text } = await app.savedFile(() => press('Save as HTML'))

  expect(name).toBe('Sensor contacts.html')
  expect(text).not.toMatch(/Vigilant|Home Guard|Kestrel/)
})

test('GM notes go out only when chosen this time, in a file that says so', async ({ app }) => {
  const { page } = app
  const fromMenu = (name: string) => async () => {
    await button(page, 'Fleet menu').click()
    await page.getByRole('menuitem', { name }).click()
  }
  const { dialog, press } = await preview(app, battered)
  await press('GM')
  const gmPdf = await app.savedPdf(() => press('Save as PDF'))
  await expect(button(dialog, 'Print')).toBeEnabled()
  await press('Close')
  await expect(page).toHaveTitle('Fleetwright')

  const gmFile = await app.savedFile(fromMenu('with GM notes'))
  const playersFile = await app.savedFile(fromMenu('for players'))
  const playersPdf = await app.savedPdf(fromMenu('Save as PDF'))

  expect([basename(gmPdf), gmFile.name, playersFile.name, basename(playersPdf)]).toEqual([
    'Home Guard (GM).pdf',
    'Home Guard (GM).fleet.json',
    'Home Guard (players).fleet.json',
    'Home Guard.pdf',
  ])
  for (const { text } of [gmFile, await readPdf(gmPdf)]) expect(text).toMatch(/defect.*spy/s)
  for (const { text } of [playersFile, await readPdf(playersPdf)]) {
    expect(text).toContain('Vigilant')
    expect(text).not.toMatch(/defect|spy/)
  }
})

test('a print dialog that never answers does not lock the preview', async ({ app }) => {
  test.skip(app.kind === 'desktop', 'The system’s print dialog cannot be driven.')
  const { dialog, press } = await preview(app, kestrel)
  await app.page.evaluate(() => void (window.print = () => undefined))

  await press('Print')
  await expect(button(dialog, 'Print')).toBeDisabled()
  await expect(button(dialog, 'Print')).toBeEnabled()
  await press('Close')

  await expect(dialog).toBeHidden()
})

test('a long job shows its progress, with the options held, until it is cancelled', async ({ app }) => {
  const { dialog, press } = await preview(app, fleetOfSize(2000))
  await press('Sheet')

  await press('Save as HTML')

  const progress = dialog.getByRole('progressbar', { name: 'Making the HTML file' })
  await expect(progress).toHaveAttribute('value', /^0\./)
  await expect(button(dialog, 'Card')).toBeDisabled()
  await press('Cancel')
  await expect(progress).toBeHidden()
  await expect(button(dialog, 'Card')).toBeEnabled()
})

test('a PDF that is cancelled, closed on or fails leaves no file, and a double click leaves one', async ({
  app,
}) => {
  test.skip(app.kind === 'desktop', 'It counts downloads.')
  const { page } = app
  const files: string[] = []
  page.on('download', (download) => files.push(download.suggestedFilename()))
  const { dialog, press } = await preview(app, kestrel)
  const fonts = await page.evaluateHandle(() => {
    const real = window.fetch
    const held: (() => void)[] = []
    window.fetch = (url) => new Promise((resolve) => held.push(() => resolve(real(url))))
    return { held, real }
  })
  const held = (count: number) => expect.poll(() => fonts.evaluate(({ held }) => held.length)).toBe(count)

  await press('Save as PDF')
  await held(1)
  await press('Cancel')
  await press('Save as PDF')
  await held(2)
  await press('Close')
  await button(page, 'Print').click()
  await page.evaluate(() => void (window.fetch = () => Promise.reject(new Error('No font.'))))
  await press('Save as PDF')
  await expect(page.getByText('The PDF could not be made. (No font.)')).toBeVisible()
  await fonts.evaluate(({ held, real }) => {
    window.fetch = real
    for (const release of held) release()
  })
  await app.savedPdf(() => button(dialog, 'Save as PDF').dblclick())
  await app.savedFile(() => press('Save as HTML'))

  expect(files).toEqual(['Kestrel.pdf', 'Kestrel.html'])
})

test('the PDF writer is fetched only when it is needed, and names a letter that it lacks', async ({
  app,
}) => {
  const fetched: string[] = []
  app.page.on('request', (request) => fetched.push(basename(request.url())))
  const { dialog, press } = await preview(app, { ...kestrel, name: 'Kestrel ᚠ' })
  await dialog.getByRole('article').waitFor()
  expect(fetched.join()).not.toMatch(/write-pdf|font-library/)

  await app.savedPdf(() => press('Save as PDF'))

  expect(fetched.join()).toMatch(/write-pdf/)
  await expect(app.page.getByRole('alert')).toContainText('no font for ᚠ (U+16A0)')
  await button(app.page, 'Dismiss').click()
  await expect(app.page.getByRole('alert')).toBeHidden()
})

test('a PDF has fields to fill in only once that is ticked, which is remembered', async ({ app }) => {
  const { dialog, press } = await preview(app, kestrel)
  const hasFields = async () =>
    (await readPdf(await app.savedPdf(() => press('Save as PDF')))).pages[0]!.fields.length > 0
  expect(await hasFields()).toBe(false)

  await dialog.getByLabel('PDF to fill in on a tablet').check()
  await app.page.reload()
  await button(app.page, 'Print').click()

  expect(await hasFields()).toBe(true)
})

test('in the smallest window, only the pages in view are drawn, and they fit its width', async ({ app }) => {
  await app.page.setViewportSize({ width: 960, height: 640 })
  const { dialog, press } = await preview(app, fleetOfSize(300))
  await press('Sheet')
  await dialog.getByLabel('Begin with a roster').uncheck()
  await expect(dialog.getByRole('status')).toHaveText('300 ships on 300 pages')
  const list = dialog.getByRole('region', { name: 'Pages' })

  await list.press('End')

  await expect(list.getByRole('article', { name: 'Hull-300-x' })).toBeInViewport()
  await expect(list.getByRole('article')).toHaveCount(2)
  const [room, paper] = [await list.boundingBox(), await list.locator('.paper').last().boundingBox()]
  expect(paper!.x).toBeGreaterThan(room!.x)
  expect(paper!.x + paper!.width).toBeLessThan(room!.x + room!.width)
  expect(
    await dialog.locator('.options').evaluate((options) => options.scrollWidth - options.clientWidth),
  ).toBe(0)
  await dialog.getByLabel('Mark current damage').uncheck()
  await expect(dialog.getByRole('status')).toHaveText('300 ships on 300 pages')
  await expect(list.getByRole('article', { name: 'Hull-300-x' })).toBeInViewport()
})

test('the preview has no fault of accessibility', async ({ app }) => {
  const { dialog, press } = await preview(app, battered)
  await press('Sheet')
  await expect(dialog.getByRole('status')).toHaveText('2 ships on 3 pages')

  await expectAccessible(app.page)
})

test('a fleet starts on the mixed layout, a key to contacts is never remembered, and Back closes the preview', async ({
  app,
}) => {
  const { page } = app
  const { dialog, press } = await preview(app, fleetOfSize(9))
  await expect(button(dialog, 'Mixed')).toHaveAttribute('aria-pressed', 'true')
  await expect(dialog.getByRole('status')).toHaveText('9 ships on 8 pages')
  await press('Scanned')
  for (const name of [/key for the GM/, /counters/, /play aid/])
    await dialog.getByRole('checkbox', { name }).check()

  const path = await app.savedPdf(() => press('Save as PDF'))
  const { pages } = await readPdf(path)
  expect(basename(path)).toBe('Scanned contacts (GM).pdf')
  expect(pages.map(({ text }) => text.includes('Hull-1-x'))).toEqual([...Array(7).fill(false), true])

  await press('Close')
  await button(page, 'Print fleet').click()
  await press('Contact')
  await expect(dialog.getByRole('checkbox', { name: /key for the GM/ })).not.toBeChecked()
  await expect(dialog.getByRole('checkbox', { name: /play aid/ })).toBeChecked()
  const fleetAddress = page.url()
  await page.goBack()
  await expect(dialog).toBeHidden()
  await expect(button(page, 'Print fleet')).toBeVisible()
  await expect(page).toHaveURL(fleetAddress)
})
