import { BrowserWindow, dialog, screen } from 'electron'
import { ICON, PRELOAD_SCRIPT } from '../paths'
import { lockDownPage } from './lock-down'

const FIRST_SIZE = { width: 1440, height: 940 }
const LEAST_SIZE = { width: 960, height: 640 }

export function createWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = new BrowserWindow({
    // Under this name Electron keeps the size and place, and fits them to the displays that remain.
    name: 'main',
    windowStatePersistence: true,
    width: Math.min(FIRST_SIZE.width, room.width),
    height: Math.min(FIRST_SIZE.height, room.height),
    minWidth: Math.min(LEAST_SIZE.width, room.width),
    minHeight: Math.min(LEAST_SIZE.height, room.height),
    title: 'Fleetwright',
    icon: ICON,
    backgroundColor: '#0e1014',
    webPreferences: {
      preload: PRELOAD_SCRIPT,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  lockDownPage(window.webContents)
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void offerReload(window)
  })
  return window
}

export function raise(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
}

async function offerReload(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'Fleetwright stopped unexpectedly.',
    detail: 'Everything that was saved is still there.',
    buttons: ['Reopen', 'Quit'],
    cancelId: 1,
  })
  if (response === 0) window.reload()
  else window.destroy()
}
