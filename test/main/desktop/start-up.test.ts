import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test, vi } from 'vitest'
import { success } from '@shared/result'
import { scratchFolder } from '../../support/scratch'
import { choice, startDesktop } from '../stand-ins/desktop'
import { isPrevented } from '../stand-ins/electron'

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

test('a page that will not load is explained', async () => {
  const { app, dialog } = await startDesktop({
    arrange: ({ window }) => window.loadURL.mockRejectedValue(new Error('ERR_FAILED')),
  })

  expect(dialog.showErrorBox).toHaveBeenCalledWith('Fleetwright could not start', 'ERR_FAILED')
  expect(app.exit).toHaveBeenCalledWith(1)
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
