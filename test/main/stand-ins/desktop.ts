import { setImmediate } from 'node:timers/promises'
import { vi } from 'vitest'
import type { Bridge } from '@shared/bridge'
import { scratchFolder } from '../../support/scratch'
import { mainStandIn, preloadStandIn } from './electron'

type StandIn = ReturnType<typeof mainStandIn>

interface Start {
  argv?: string[]
  platform?: NodeJS.Platform
  rendererFolder?: string
  arrange?: (electron: StandIn) => void
}

/** Runs the real main process and preload script, joined by a stand-in for Electron's IPC. */
export async function startDesktop({ argv = [], platform, rendererFolder, arrange }: Start = {}) {
  const electron = mainStandIn()
  const { contextBridge, ipcRenderer } = preloadStandIn()
  const appData = scratchFolder()
  electron.app.getPath.mockReturnValue(appData)

  async function invoke(channel: string, argument?: unknown, from = {}) {
    const [, handler] = electron.ipcMain.handle.mock.calls.find(([name]) => name === channel)!
    const senderFrame = { parent: null, url: 'app://fleetwright/#/designs' }
    const event = {
      sender: electron.webContents,
      senderFrame,
      ...from,
    } as unknown as Electron.IpcMainInvokeEvent
    return structuredClone(await handler(event, structuredClone(argument)))
  }
  ipcRenderer.invoke.mockImplementation(invoke)
  electron.webContents.send.mockImplementation(
    (channel, ...args) => void ipcRenderer.emit(channel, {}, ...args),
  )
  arrange?.(electron)

  vi.resetModules()
  vi.doMock('electron', () => ({ ...electron, contextBridge, ipcRenderer }))
  vi.doMock('@main/paths', async (original) => ({ ...(await original()), RENDERER_FOLDER: rendererFolder }))
  vi.stubGlobal(
    'process',
    Object.create(process, {
      argv: { value: ['electron', '--inspect=0', '.', ...argv] },
      defaultApp: { value: true },
      platform: { value: platform ?? process.platform },
    }),
  )
  await import('@main/index')
  await import('@main/preload')
  await setImmediate()
  vi.unstubAllGlobals()

  const bridge: Bridge = contextBridge.exposeInMainWorld.mock.lastCall![1]
  return { ...electron, bridge, invoke, appData }
}

export const choice = (response: number): Electron.MessageBoxReturnValue => ({
  response,
  checkboxChecked: false,
})
