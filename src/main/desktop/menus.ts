import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron'
import type { Command } from '@shared/bridge'
import { notify } from './ipc'

const SEPARATOR: Item = { type: 'separator' }
/** On macOS the clipboard's shortcuts work only if a menu has these. */
const TEXT_ITEMS: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]
const VIEW_ITEMS: Item[] = [
  { role: 'zoomIn' },
  // The role's own key is Plus, which needs Shift on most keyboards.
  { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
  { role: 'zoomOut' },
  { role: 'resetZoom' },
  SEPARATOR,
  { role: 'togglefullscreen' },
]

export function installMenus(window: BrowserWindow): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuBar((command) => notify(window, 'command', command))))
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable) Menu.buildFromTemplate(TEXT_ITEMS).popup({ window })
    else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup({ window })
  })
}

function menuBar(send: (command: Command) => void): Item[] {
  // The page handles these shortcuts, so the menu only shows them. macOS registers them regardless,
  // but gives the menu a key only if the page has not called preventDefault.
  const item = (label: string, command: Command, accelerator?: string): Item => ({
    label,
    accelerator,
    registerAccelerator: false,
    click: () => send(command),
  })
  const mac = process.platform === 'darwin'
  const menus: Item[] = [
    {
      label: '&File',
      submenu: [
        item('&New ship', 'new', 'CmdOrCtrl+N'),
        item('&Open…', 'open', 'CmdOrCtrl+O'),
        item('&Save as file…', 'save-file', 'CmdOrCtrl+S'),
        SEPARATOR,
        item('&Print…', 'print', 'CmdOrCtrl+P'),
        item('Save as P&DF…', 'save-pdf'),
        SEPARATOR,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('&Undo', 'undo', 'CmdOrCtrl+Z'),
        item('&Redo', 'redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
        SEPARATOR,
        ...TEXT_ITEMS,
      ],
    },
    { label: '&View', submenu: VIEW_ITEMS },
  ]
  // It has no Alt key, as each of its letters is one of the page's shortcuts.
  const help: Item = { label: 'Help', role: 'help', submenu: [item('&About Fleetwright', 'about')] }
  return mac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }, help] : [...menus, help]
}
