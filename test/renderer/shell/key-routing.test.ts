import { isOwnKey, receiverOf } from '@renderer/features/shell/key-routing'
import { expect, test } from 'vitest'

const KEYS = [' ', 'F', 'Backspace', 'End', 'Escape', 'Mod+A', 'Mod+S', 'Mod+Z']

test.each([
  ['field', [' ', 'F', 'Backspace', 'End', 'Escape', 'Mod+A']],
  ['list', [' ', 'F', 'Backspace', 'End']],
  ['slider', ['End']],
  ['tickBox', [' ']],
] as const)('a %s keeps only the keys that it uses', (control, own) => {
  expect(KEYS.filter((keys) => isOwnKey(control, keys))).toEqual(own)
})

test('no command reaches the screen behind a dialog, but for printing', () => {
  const commands = ['undo', 'redo', 'new', 'open', 'save-file', 'print', 'save-pdf'] as const
  const inDialog = { isInOverlay: true, hasOwnUndo: false }

  expect(commands.filter((command) => receiverOf(command, inDialog) !== 'nobody')).toEqual([
    'print',
    'save-pdf',
  ])
  expect(receiverOf('undo', { ...inDialog, hasOwnUndo: true })).toBe('field')
  expect(receiverOf('undo', { ...inDialog, isInOverlay: false })).toBe('screen')
})
