import { expect, test, vi } from 'vitest'
import { startDesktop } from '../stand-ins/desktop'

test.each(['darwin', 'linux', 'win32'] as const)(
  'on %s the menu has every command and leaves the shortcuts to the page',
  async (platform) => {
    const { Menu, bridge } = await startDesktop({ platform })
    const [bar] = Menu.buildFromTemplate.mock.lastCall!
    const items = bar.flatMap((menu) => (menu.submenu ?? []) as Electron.MenuItemConstructorOptions[])
    const heard = vi.fn()
    bridge.onCommand(heard)

    for (const item of items) item.click?.({} as Electron.MenuItem, undefined, {})

    expect(heard.mock.calls.join(' ')).toBe('new open save-file print save-pdf undo redo about')
    expect(items.filter((item) => item.accelerator && item.registerAccelerator !== false)).toEqual([])
    expect(items.map(({ role }) => role)).toEqual(
      expect.arrayContaining(['cut', 'copy', 'paste', 'selectAll']),
    )
    expect(bar[0]!.role === 'appMenu').toBe(platform === 'darwin')
    expect(Menu.setApplicationMenu).toHaveBeenCalledOnce()
  },
)

test('a right click offers paste in a text field, and nothing elsewhere', async () => {
  const { Menu, menu, webContents } = await startDesktop()

  webContents.emit('context-menu', {}, { isEditable: false, selectionText: '' })
  webContents.emit('context-menu', {}, { isEditable: true, selectionText: '' })

  expect(menu.popup).toHaveBeenCalledOnce()
  expect(Menu.buildFromTemplate.mock.lastCall![0]).toContainEqual({ role: 'paste' })
})
