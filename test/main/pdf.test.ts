import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { orExit } from '@main/cli/or-exit'
import { htmlToPdf } from '@main/pdf'
import { scratchFolder } from '../support/scratch'
import { mainStandIn } from './stand-ins/electron'
import { usePackageRoot, WORKING_INSTALLER } from './stand-ins/package-root'

const printerOf = (pdf: string) =>
  `require('fs').writeFileSync(process.argv.at(-2).replace('--print-to-pdf=', ''), '${pdf}')`

afterEach(() => {
  vi.unstubAllEnvs()
  vi.doUnmock('@main/pdf/find-browser')
})

test('a browser setting that is wrong is named, not passed over', async () => {
  const missing = join(scratchFolder(), 'chrome')
  vi.stubEnv('FLEETWRIGHT_BROWSER', missing)

  expect(await htmlToPdf('')).toMatchObject({ message: expect.stringContaining(`${missing} made no PDF`) })
})

test('with no browser, Electron prints if it is there; otherwise the message suggests .html', async () => {
  usePackageRoot(WORKING_INSTALLER, printerOf('%PDF %%EOF'))
  vi.doMock('@main/pdf/find-browser', () => ({ findBrowser: () => undefined }))
  const { htmlToPdf } = await import('@main/pdf')
  expect(await htmlToPdf('')).toMatchObject({ code: 'no-browser', message: expect.stringContaining('.html') })

  await (await import('@main/launcher/electron-binary')).downloadElectron()

  expect(String(orExit(await htmlToPdf('')))).toBe('%PDF %%EOF')
})

test('a PDF that the browser left unfinished is a failure', async () => {
  usePackageRoot(WORKING_INSTALLER, printerOf('%PDF'))
  vi.doMock('@main/pdf/find-browser', () => ({ findBrowser: () => undefined }))
  await (await import('@main/launcher/electron-binary')).downloadElectron()

  expect(await (await import('@main/pdf')).htmlToPdf('')).toMatchObject({ code: 'print-failed' })
})

test('Electron prints unseen and in a profile of its own', async () => {
  const electron = mainStandIn()
  const folder = scratchFolder()
  electron.app.commandLine.getSwitchValue.mockImplementation((name) => join(folder, name))
  electron.webContents.printToPDF.mockResolvedValue(Buffer.from('%PDF'))
  vi.doMock('electron', () => electron)

  await import('@main/pdf/printer')

  await expect.poll(() => electron.app.exit).toHaveBeenCalledWith(0)
  expect(electron.app.setPath).toHaveBeenCalledWith('userData', join(folder, 'user-data-dir'))
  expect(electron.BrowserWindow.mock.lastCall![0].show).toBe(false)
  expect(readFileSync(join(folder, 'print-to-pdf'), 'utf8')).toBe('%PDF')
})
