import type { Command } from '@shared/bridge'
import type { Component } from 'vue'

/** Something that the user can ask for, by a menu, a shortcut or the command palette. */
export interface Action {
  readonly label: string
  readonly run: () => unknown
  readonly icon?: Component
  /** Shortcuts, such as "Mod+Shift+Z". Mod is Cmd on macOS and Ctrl elsewhere. */
  readonly keys?: readonly string[]
  /** The native menu item that also asks for it. */
  readonly command?: Command
  readonly disabled?: boolean
  /** It uses no field, and so works even while one shows an error. */
  readonly safe?: boolean
}

export interface Undoable {
  readonly canUndo: boolean
  readonly canRedo: boolean
  readonly undo: () => unknown
  readonly redo: () => unknown
}

export function historyActions({ canUndo, canRedo, undo, redo }: Undoable): Action[] {
  return [
    { label: 'Undo', command: 'undo', keys: ['Mod+Z'], disabled: !canUndo, safe: true, run: undo },
    {
      label: 'Redo',
      command: 'redo',
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      disabled: !canRedo,
      safe: true,
      run: redo,
    },
  ]
}
