import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { failure, success } from '@shared/result'
import { scratchFolder } from '../../support/scratch'
import { startDesktop } from '../stand-ins/desktop'

test('chosen files reach the page by name alone, and a bad one does not spoil the rest', async () => {
  const { bridge, dialog } = await startDesktop()
  const folder = scratchFolder({ 'a.json': '{}' })
  const filePaths = [join(folder, 'a.json'), join(folder, 'b.json')]
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths })

  expect(await bridge.openFiles()).toEqual([
    { name: 'a.json', text: success('{}') },
    {
      name: 'b.json',
      text: failure('unreadable-file', 'b.json could not be read: no such file or directory.'),
    },
  ])
})

test('a file goes where the user says, whatever name the page suggests', async () => {
  const { bridge, dialog, window } = await startDesktop()
  const filePath = join(scratchFolder(), 'mine.json')
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath })

  expect(await bridge.saveFile({ name: '../Сокол.ship.json', text: 'Сокол' })).toEqual(success('saved'))
  expect(dialog.showSaveDialog).toHaveBeenCalledWith(
    window,
    expect.objectContaining({ defaultPath: 'Сокол.ship.json' }),
  )
  expect(readFileSync(filePath, 'utf8')).toBe('Сокол')
})

test('dialogs start in the folder last used, for as long as it is there', async () => {
  const { bridge, dialog } = await startDesktop()
  const [opened, savedIn] = [scratchFolder(), scratchFolder()]
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [join(opened, 'a.json')] })
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(savedIn, 'b.json') })

  await bridge.openFiles()
  await bridge.saveFile({ name: 'b.json', text: '' })
  await bridge.openFiles()
  rmSync(opened, { recursive: true })
  await bridge.openFiles()

  expect(dialog.showSaveDialog.mock.lastCall!.at(-1)).toMatchObject({ defaultPath: join(opened, 'b.json') })
  expect(dialog.showOpenDialog.mock.calls.map((args) => args.at(-1)!.defaultPath)).toEqual([
    undefined,
    savedIn,
    undefined,
  ])
})

test('a picture is saved byte for byte', async () => {
  const { bridge, dialog } = await startDesktop()
  const filePath = join(scratchFolder(), 'token.png')
  const bytes = Uint8Array.of(0x89, 0x50, 0x00, 0xff)
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath })

  expect(await bridge.saveFile({ name: 'token.png', parts: [bytes.slice(0, 2), bytes.slice(2)] })).toEqual(
    success('saved'),
  )
  expect([...readFileSync(filePath)]).toEqual([...bytes])
})

test('cancelling a dialog is not an error', async () => {
  const { bridge, dialog } = await startDesktop()
  dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] })
  dialog.showSaveDialog.mockResolvedValue({ canceled: true, filePath: '' })

  expect(await bridge.openFiles()).toEqual([])
  expect(await bridge.saveFile({ name: 'a.json', text: '' })).toEqual(success('cancelled'))
})

test.each([
  [true, '', success('saved')],
  [false, 'Print job canceled', success('cancelled')],
  [
    false,
    'Print job failed',
    failure('print-failed', 'Nothing was printed (Print job failed). Try Save as PDF.'),
  ],
])('printing tells how it ended: %s %s', async (printed, reason, outcome) => {
  const { bridge, webContents } = await startDesktop()
  webContents.print.mockImplementation((_options, done) => done!(printed, reason))

  expect(await bridge.print('A4')).toEqual(outcome)
})

test('printing asks the printer for the paper, and for backgrounds', async () => {
  const { bridge, webContents } = await startDesktop()
  webContents.print.mockImplementation((_options, done) => done!(true, ''))

  await bridge.print('Letter')

  expect(webContents.print.mock.lastCall![0]).toEqual({ printBackground: true, pageSize: 'Letter' })
})
