import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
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
    expect(items.filter((item) => item.accelerator && item.registerAccelerator !== false)).toEqual([
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    ])
    expect(items.map(({ role }) => role)).toEqual(
      expect.arrayContaining(['cut', 'copy', 'paste', 'selectAll']),
    )
    expect(bar[0]!.role === 'appMenu').toBe(platform === 'darwin')
    expect(Menu.setApplicationMenu).toHaveBeenCalledOnce()
  },
)

test('no menu opens with an Alt key that the page uses', async () => {
  const { Menu } = await startDesktop({ platform: 'win32' })
  const menuKeys = Menu.buildFromTemplate.mock.lastCall![0].flatMap(
    ({ label }) => /&(.)/.exec(label!)?.[1] ?? [],
  )
  const pageKeys = readdirSync('src/renderer', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(ts|vue)$/.test(path))
    .flatMap((path) => readFileSync(join('src/renderer', path), 'utf8').match(/(?<='Alt\+)\w(?=')/g) ?? [])

  expect(pageKeys).toContain('H')
  expect(menuKeys.filter((key) => pageKeys.includes(key))).toEqual([])
})

test('a right click offers paste in a text field, and nothing elsewhere', async () => {
  const { Menu, menu, webContents } = await startDesktop()

  webContents.emit('context-menu', {}, { isEditable: false, selectionText: '' })
  webContents.emit('context-menu', {}, { isEditable: true, selectionText: '' })

  expect(menu.popup).toHaveBeenCalledOnce()
  expect(Menu.buildFromTemplate.mock.lastCall![0]).toContainEqual({ role: 'paste' })
})
