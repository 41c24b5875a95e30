import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { SECURITY_HEADERS } from '@main/security-headers'
import { scratchFolder } from '../../support/scratch'
import { startDesktop } from '../stand-ins/desktop'
import { isPrevented } from '../stand-ins/electron'

async function startServing() {
  const folder = scratchFolder({
    'app/index.html': 'page',
    'app/assets/a b.js': 'script',
    'app-notes': 'private',
  })
  const { protocol } = await startDesktop({ rendererFolder: join(folder, 'app') })
  return (url: string) => protocol.handle.mock.lastCall![1](new Request(url))
}

test('the page is sandboxed, isolated and without Node', async () => {
  const { BrowserWindow } = await startDesktop()

  expect(BrowserWindow.mock.lastCall![0].webPreferences).toEqual({
    preload: expect.stringMatching(/preload\.cjs$/),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  })
})

test('app:// serves the build, with its types and the content security policy', async () => {
  const get = await startServing()
  const [page, script] = [await get('app://fleetwright/'), await get('app://fleetwright/assets/a%20b.js')]

  expect([await page.text(), await script.text()]).toEqual(['page', 'script'])
  expect(script.headers.get('Content-Type')).toBe('text/javascript')
  expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self';")
})

test("the hosts send the page's own policy, and forbid framing besides", () => {
  const policy = /content="(default-src[^"]+)"/.exec(readFileSync('src/renderer/index.html', 'utf8'))![1]

  expect(SECURITY_HEADERS['Content-Security-Policy']).toBe(`${policy}; frame-ancestors 'none'`)
})

test.each([
  'app://fleetwright/..%2Fapp-notes',
  'app://other/index.html',
  'app://fleetwright/%',
  'app://fleetwright/gone.js',
])('app:// has nothing at %s', async (url) => {
  const get = await startServing()

  expect((await get(url)).status).toBe(404)
})

test('the page can reload, but not leave, open a window or download', async () => {
  const { webContents, defaultSession } = await startDesktop()
  const stopped = (url: string) => isPrevented(webContents, 'will-frame-navigate', { url })

  expect(stopped('app://fleetwright/#/designs')).toBe(false)
  expect(['https://example.test/', 'file:///a.json', 'app://fleetwright.test/'].map(stopped)).not.toContain(
    false,
  )
  expect(webContents.setWindowOpenHandler.mock.lastCall![0]({} as Electron.HandlerDetails)).toEqual({
    action: 'deny',
  })
  expect(isPrevented(defaultSession, 'will-download')).toBe(true)
})

test('every network request is cancelled', async () => {
  const { defaultSession } = await startDesktop()
  const [filter, listener] = defaultSession.webRequest.onBeforeRequest.mock.lastCall as unknown[]
  const reply = vi.fn()

  Reflect.apply(listener as () => void, undefined, [{ url: 'https://example.test/' }, reply])

  expect(filter).toEqual({ urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] })
  expect(reply).toHaveBeenCalledWith({ cancel: true })
})

test.each([
  ['clipboard-sanitized-write', true],
  ['clipboard-read', false],
  ['media', false],
  ['openExternal', false],
] as const)('permission for %s is %s', async (permission, granted) => {
  const { defaultSession } = await startDesktop()
  const [check] = defaultSession.setPermissionCheckHandler.mock.lastCall!
  const [request] = defaultSession.setPermissionRequestHandler.mock.lastCall!
  const reply = vi.fn()

  request!({} as Electron.WebContents, permission, reply, { isMainFrame: true, requestingUrl: '' })

  expect(reply).toHaveBeenCalledWith(granted)
  expect(check!(null, permission, '', { isMainFrame: true })).toBe(granted)
})

test.each([
  ['another window', { sender: {} }],
  ['an inner frame', { senderFrame: { parent: {}, url: 'app://fleetwright/' } }],
  ['another page', { senderFrame: { parent: null, url: 'https://example.test/' } }],
  ['a frame that has gone', { senderFrame: null }],
])('a request from %s is refused', async (_name, from) => {
  const { invoke, dialog } = await startDesktop()

  await expect(invoke('open-files', undefined, from)).rejects.toThrow('own page')
  expect(dialog.showOpenDialog).not.toHaveBeenCalled()
})

test.each([
  ['save-file', { name: 'a.json', text: '', path: 'a.json' }],
  ['save-file', { name: 'a.json', text: 5 }],
  ['open-files', 'a.json'],
  ['print', 'A3'],
  ['report-stored', 'yes'],
])('%s refuses %j', async (channel, argument) => {
  const { invoke } = await startDesktop()

  await expect(invoke(channel, argument)).rejects.toMatchObject({ name: 'ZodError' })
})
