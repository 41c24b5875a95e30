import { EventEmitter } from 'node:events'
import { vi, type Mock } from 'vitest'

/** Spies with the names and signatures that Electron's typings give `Real`. */
function spies<Real>() {
  return <Name extends keyof Real>(...names: Name[]) =>
    Object.fromEntries(names.map((name) => [name, vi.fn()])) as {
      [N in Name]: Real[N] extends (...args: never[]) => unknown ? Mock<Real[N]> : never
    }
}

const emitter = <T extends object>(members: T) => Object.assign(new EventEmitter(), members)

/** The parts of Electron's main process that the app uses. Any other is missing, so using it fails a test. */
export function mainStandIn() {
  const app = emitter({
    ...spies<Electron.App>()('getPath', 'setPath', 'requestSingleInstanceLock', 'whenReady', 'quit', 'exit'),
    commandLine: spies<Electron.CommandLine>()('getSwitchValue', 'hasSwitch'),
  })
  const defaultSession = emitter({
    ...spies<Electron.Session>()(
      'setPermissionCheckHandler',
      'setPermissionRequestHandler',
      'setSpellCheckerLanguages',
      'flushStorageData',
    ),
    webRequest: spies<Electron.WebRequest>()('onBeforeRequest'),
  })
  const webContents = emitter({
    ...spies<Electron.WebContents>()('send', 'setWindowOpenHandler', 'print', 'executeJavaScript'),
    session: defaultSession,
  })
  const window = emitter({
    ...spies<Electron.BrowserWindow>()(
      'loadURL',
      'reload',
      'show',
      'restore',
      'isMinimized',
      'close',
      'destroy',
      'isDestroyed',
    ),
    webContents,
  })
  const menu = spies<Electron.Menu>()('popup')
  const electron = {
    app,
    session: { defaultSession },
    BrowserWindow: vi.fn<(options: Electron.BrowserWindowConstructorOptions) => typeof window>(function () {
      return window
    }),
    Menu: spies<typeof Electron.Menu>()('buildFromTemplate', 'setApplicationMenu'),
    dialog: spies<Electron.Dialog>()('showOpenDialog', 'showSaveDialog', 'showMessageBox', 'showErrorBox'),
    ipcMain: spies<Electron.IpcMain>()('handle'),
    protocol: spies<Electron.Protocol>()('registerSchemesAsPrivileged', 'handle'),
    shell: spies<Electron.Shell>()('openPath'),
    screen: spies<Electron.Screen>()('getPrimaryDisplay'),
  } satisfies Partial<Record<keyof typeof Electron.Main, unknown>>

  webContents.executeJavaScript.mockResolvedValue(true)
  window.close.mockImplementation(() => void isPrevented(window, 'close'))
  app.whenReady.mockResolvedValue()
  app.requestSingleInstanceLock.mockReturnValue(true)
  electron.Menu.buildFromTemplate.mockReturnValue(menu as unknown as Electron.Menu)
  electron.screen.getPrimaryDisplay.mockReturnValue({
    workAreaSize: { width: 1366, height: 728 },
  } as Electron.Display)
  return { ...electron, window, webContents, defaultSession, menu }
}

/** All that a sandboxed preload script uses. */
export function preloadStandIn() {
  return {
    contextBridge: spies<Electron.ContextBridge>()('exposeInMainWorld'),
    ipcRenderer: emitter(spies<Electron.IpcRenderer>()('invoke')),
  } satisfies Partial<Record<keyof typeof Electron.Renderer, unknown>>
}

/** Emits an event, and says whether a listener prevented it. */
export function isPrevented(target: EventEmitter, name: string, details = {}, ...args: unknown[]) {
  const preventDefault = vi.fn<Electron.Event['preventDefault']>()
  target.emit(name, { ...details, preventDefault }, ...args)
  return preventDefault.mock.calls.length > 0
}
