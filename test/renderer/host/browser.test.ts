import { readFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { build } from 'vite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { orExit } from '@main/cli/or-exit'
import { serve } from '@main/launcher/server'
import { MAX_FILE_BYTES, type Bridge } from '@shared/bridge'
import { success } from '@shared/result'
import { startChromium } from '../../e2e/support/chromium-host'
import { readPdf } from '../../support/pdf'
import { freePort, scratchFolder } from '../../support/scratch'

declare const host: { bridge: Bridge }

/** The bridge alone on a page, in a real browser: what it does is all the browser's behaviour. */
async function openPage() {
  const folder = scratchFolder({
    'index.html': '<title>App</title><script src="host.iife.js"></script><p>Sheet',
  })
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': resolve('src/shared') } },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: { entry: 'src/renderer/host/index.ts', name: 'host', fileName: 'host', formats: ['iife'] },
    },
  })
  const { server, url } = orExit(await serve(folder, await freePort()))
  const browser = await startChromium(scratchFolder(), url, async () => undefined)
  onTestFinished(async () => {
    await browser.quit()
    server.close()
  })
  await browser.page.click('p')
  return browser
}

test('a browser opens files with the same checks as the desktop', async () => {
  const { page, openFiles } = await openPage()
  const files = {
    good: '\uFEFF隼',
    latin: Buffer.from('É', 'latin1'),
    huge: Buffer.alloc(MAX_FILE_BYTES + 1),
  }
  const folder = scratchFolder(files)
  let opened

  await openFiles(
    Object.keys(files).map((name) => join(folder, name)),
    async () => void (opened = page.evaluate(() => host.bridge.openFiles())),
  )

  expect(await opened).toMatchObject([
    { name: 'good', text: success('隼') },
    { name: 'latin', text: { code: 'not-utf-8' } },
    { name: 'huge', text: { code: 'file-too-large' } },
  ])
})

test('a browser saves files and PDFs under safe names', async () => {
  const { page, saveFile, savePdf } = await openPage()
  const folder = scratchFolder()

  const file = await saveFile(folder, () =>
    page.evaluate(() => host.bridge.saveFile({ name: '隼/2.ship.json', text: '隼' })),
  )
  const pdf = await savePdf(folder, () => page.evaluate(() => void host.bridge.savePdf('隼/2.pdf')))

  expect([basename(file), readFileSync(file, 'utf8')]).toEqual(['隼 2.ship.json', '隼'])
  expect([basename(pdf), (await readPdf(pdf)).text]).toEqual(['隼 2.pdf', 'Sheet'])
  await expect.poll(() => page.title()).toBe('App')
})

test.each([
  ['stored', 0],
  ['unsaved', 1],
  ['being written', 1],
])('questions on leaving the page with work %s: %i', async (work, questions) => {
  const { page } = await openPage()
  const asked = vi.fn((dialog) => dialog.accept())
  page.on('dialog', asked)
  await page.evaluate((work) => {
    host.bridge.onClosing(
      async () => (work === 'being written' ? new Promise(() => undefined) : work === 'stored'),
      () => work === 'stored',
    )
  }, work)

  await Promise.all([page.waitForEvent('load'), page.evaluate(() => location.reload())])

  expect(asked).toHaveBeenCalledTimes(questions)
})

test("the desktop's bridge is used wherever it is offered", async () => {
  const { page } = await openPage()
  expect(await page.evaluate(() => host.bridge.kind)).toBe('browser')

  await page.addInitScript('window.fleetwright = { kind: "desktop" }')
  await page.reload()

  expect(await page.evaluate(() => host.bridge.kind)).toBe('desktop')
})
