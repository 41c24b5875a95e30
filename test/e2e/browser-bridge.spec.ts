// The bridge alone on a page, in a real browser: what it does is all the browser's behaviour.
import { readFileSync, writeFileSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { SECURITY_HEADERS } from '@main/security-headers'
import { MAX_FILE_BYTES, type Bridge } from '@shared/bridge'
import { success } from '@shared/result'
import { startChromium } from './support/chromium-host'
import type { Host } from './support/host'

declare const host: { bridge: Bridge }

const PAGE = '<title>App</title><script src="host.js"></script><p>Sheet'
let script: string

const test = base.extend<{ tab: Host }>({
  tab: async ({ context, baseURL }, use) => {
    const serve = (url: string, contentType: string, body: string) =>
      context.route(url, (route) => route.fulfill({ headers: SECURITY_HEADERS, contentType, body }))
    await serve('/', 'text/html', PAGE)
    await serve('/host.js', 'text/javascript; charset=utf-8', script)
    const tab = await startChromium(context, baseURL!, async () => undefined)
    await tab.page.click('p')
    await use(tab)
  },
})

// One worker takes the whole file, so that the script is built once.
test.describe.configure({ mode: 'default' })

test.beforeAll(async () => {
  const { build } = await import('vite')
  const built = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': resolve('src/shared') } },
    build: { write: false, lib: { entry: 'src/renderer/host/index.ts', name: 'host', formats: ['iife'] } },
  })
  script = [built].flat().flatMap((result) => ('output' in result ? result.output[0].code : []))[0]!
})

test('a browser opens files with the same checks as the desktop', async ({ tab: { page, openFiles } }) => {
  const files = {
    good: '\uFEFF隼',
    latin: Buffer.from('É', 'latin1'),
    huge: Buffer.alloc(MAX_FILE_BYTES + 1),
  }
  const pathOf = (name: string) => test.info().outputPath(name)
  for (const [name, content] of Object.entries(files)) writeFileSync(pathOf(name), content)
  let opened

  await openFiles(
    Object.keys(files).map(pathOf),
    async () => void (opened = page.evaluate(() => host.bridge.openFiles())),
  )

  expect(await opened).toMatchObject([
    { name: 'good', text: success('隼') },
    { name: 'latin', text: { code: 'not-utf-8' } },
    { name: 'huge', text: { code: 'file-too-large' } },
  ])
})

test('a browser saves a file under a safe name', async ({ tab: { page, saveFile } }) => {
  const folder = test.info().outputPath()

  const file = await saveFile(folder, () =>
    page.evaluate(() => host.bridge.saveFile({ name: '隼/2.ship.json', text: '隼' })),
  )

  expect([basename(file), readFileSync(file, 'utf8')]).toEqual(['隼 2.ship.json', '隼'])
})

for (const [work, questions] of [
  ['stored', 0],
  ['unsaved', 1],
  ['being written', 1],
] as const) {
  test(`questions on leaving the page with work ${work}: ${questions}`, async ({ tab: { page } }) => {
    let asked = 0
    page.on('dialog', (dialog) => {
      asked++
      return dialog.accept()
    })
    await page.evaluate((work) => {
      host.bridge.onClosing(
        async () => (work === 'being written' ? new Promise(() => undefined) : work === 'stored'),
        () => work === 'stored',
      )
    }, work)

    await Promise.all([page.waitForEvent('load'), page.evaluate(() => location.reload())])

    expect(asked).toBe(questions)
  })
}

test("the desktop's bridge is used wherever it is offered", async ({ tab: { page } }) => {
  expect(await page.evaluate(() => host.bridge.kind)).toBe('browser')

  await page.addInitScript('window.fleetwright = { kind: "desktop" }')
  await page.reload()

  expect(await page.evaluate(() => host.bridge.kind)).toBe('desktop')
})
