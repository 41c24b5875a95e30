import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterEach, expect, test, vi } from 'vitest'
import { success } from '@shared/result'
import { scratchFolder } from '../../support/scratch'
import { choice, startDesktop } from '../stand-ins/desktop'
import { isPrevented, type mainStandIn } from '../stand-ins/electron'

vi.mock('node:timers/promises', async (original) => ({
  ...(await original()),
  setTimeout: async () => undefined,
}))

afterEach(() => vi.unstubAllEnvs())

test('ships live at a fixed address in a fixed folder, settled before the lock is taken', async () => {
  const { app, appData, protocol, window } = await startDesktop()

  expect(app.setPath).toHaveBeenCalledWith('userData', join(appData, 'Fleetwright'))
  expect(existsSync(join(appData, 'Fleetwright'))).toBe(true)
  expect(app.setPath).toHaveBeenCalledBefore(app.requestSingleInstanceLock)
  expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledBefore(app.whenReady)
  expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledWith([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
  expect(window.loadURL).toHaveBeenCalledWith('app://fleetwright/')
})

test('the window fits a small screen, has its icon and is remembered', async () => {
  const options = (await startDesktop()).BrowserWindow.mock.lastCall![0]

  expect(options).toMatchObject({ width: 1366, height: 728, name: 'main', windowStatePersistence: true })
  expect(existsSync(options.icon as string)).toBe(true)
})

test('promise 5: a second launch opens no window, and passes its files on', async () => {
  const { app, BrowserWindow } = await startDesktop({
    argv: ['kestrel.ship.json'],
    arrange: ({ app }) => app.requestSingleInstanceLock.mockReturnValue(false),
  })

  expect(app.requestSingleInstanceLock).toHaveBeenCalledWith({ files: [resolve('kestrel.ship.json')] })
  expect(app.quit).toHaveBeenCalled()
  expect(BrowserWindow).not.toHaveBeenCalled()
})

test('promise 5: a second launch raises the first window', async () => {
  const { app, window } = await startDesktop()
  window.isMinimized.mockReturnValue(true)

  app.emit('second-instance', {}, [], '', undefined)

  expect(window.restore).toHaveBeenCalledBefore(window.show)
})

test('files from the system wait for the page, and each arrives once', async () => {
  const folder = scratchFolder({ a: 'first', b: 'second', c: 'third' })
  const { app, bridge } = await startDesktop({ argv: [join(folder, 'a')] })
  const opened = vi.fn()

  expect(isPrevented(app, 'open-file', {}, join(folder, 'b'))).toBe(true)
  bridge.onFilesOpened(opened)
  await expect.poll(() => opened).toHaveBeenCalled()
  app.emit('second-instance', {}, [], '', { files: [join(folder, 'c')] })

  await expect
    .poll(() => opened.mock.calls.flat())
    .toEqual([
      [
        { name: 'a', text: success('first') },
        { name: 'b', text: success('second') },
      ],
      [{ name: 'c', text: success('third') }],
    ])
})

test('a file:// URL from a Linux desktop names its file', async () => {
  const path = resolve('Home Guard 隼.fleet.json')
  const { app } = await startDesktop({ argv: [pathToFileURL(path).href] })

  expect(app.requestSingleInstanceLock).toHaveBeenCalledWith({ files: [path] })
})

test.each<[string, (electron: ReturnType<typeof mainStandIn>) => unknown]>([
  ['ERR_FAILED', ({ window }) => window.loadURL.mockRejectedValue(new Error('ERR_FAILED'))],
  ['Its page is missing', ({ webContents }) => webContents.executeJavaScript.mockResolvedValue(false)],
  [
    'Uncaught SyntaxError',
    ({ window, webContents }) =>
      window.loadURL.mockImplementation(async () => {
        webContents.emit('console-message', { level: 'warning', message: 'Slow' })
        webContents.emit('console-message', { level: 'error', message: 'Uncaught SyntaxError' })
        webContents.executeJavaScript.mockResolvedValue(false)
      }),
  ],
  [
    'cannot reach your files: ENOENT',
    ({ window, webContents }) =>
      window.loadURL.mockImplementation(async () => {
        webContents.emit('preload-error', {}, 'preload.cjs', new Error('ENOENT'))
      }),
  ],
])('a window that fails to load says why: %s', async (why, arrange) => {
  const { app, dialog } = await startDesktop({ arrange })

  expect(dialog.showErrorBox).toHaveBeenCalledWith(
    'Fleetwright could not start',
    expect.stringContaining(why),
  )
  expect(app.exit).toHaveBeenCalledWith(1)
})

test('a page that starts late is no failure', async () => {
  const { dialog, webContents } = await startDesktop({
    arrange: ({ webContents }) => webContents.executeJavaScript.mockResolvedValueOnce(false),
  })

  expect(webContents.executeJavaScript).toHaveBeenCalledTimes(2)
  expect(dialog.showErrorBox).not.toHaveBeenCalled()
})

test.each([
  ['Quit', 0],
  ['Run without the sandbox', 1],
])('an AppImage that has lost its sandbox asks first: %s', async (_answer, response) => {
  vi.stubEnv('APPIMAGE', 'Fleetwright.AppImage')
  const { app, BrowserWindow } = await startDesktop({
    arrange({ app, dialog }) {
      app.commandLine.hasSwitch.mockImplementation((name) => name === 'no-sandbox')
      dialog.showMessageBox.mockResolvedValue(choice(response))
    },
  })

  expect(BrowserWindow).toHaveBeenCalledTimes(response)
  expect(app.quit).toHaveBeenCalledTimes(1 - response)
})

test('a crashed page can be reopened', async () => {
  const { dialog, webContents, window } = await startDesktop()
  dialog.showMessageBox.mockResolvedValue(choice(0))

  webContents.emit('render-process-gone', {}, {
    reason: 'oom',
    exitCode: 1,
  } satisfies Electron.RenderProcessGoneDetails)

  await expect.poll(() => window.reload).toHaveBeenCalled()
})
