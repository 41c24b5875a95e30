// Who gets a key or a menu command: the control that has the focus, or the screen.
import type { Command } from '@shared/bridge'

/** The keys that each kind of control needs for itself, spelled as an action's `keys` are. */
const OWN_KEYS = {
  /** All but a few, which mean the same in a field as outside. */
  field: /^(?!Mod\+([NOSPKZY/.]|Shift\+Z|Enter)$)/,
  list: /^(Shift\+)?(.|Backspace|Delete|Enter|Arrow\w+|Home|End|Page\w+)$/,
  slider: /^(Arrow\w+|Home|End|Page\w+)$/,
  radio: /^( |Arrow\w+)$/,
  tickBox: /^ $/,
} as const

export type Control = keyof typeof OWN_KEYS

export function isOwnKey(control: Control, keys: string): boolean {
  return OWN_KEYS[control].test(keys)
}

export interface Focus {
  /** A dialog, menu or list is open over the screen. */
  readonly isInOverlay: boolean
  /** It is in a field with typing of its own to take back. */
  readonly hasOwnUndo: boolean
}

/** Keys and menu items go by this alike, since macOS hands the menu any key that the page declines. */
export function receiverOf(
  command: Command | undefined,
  { isInOverlay, hasOwnUndo }: Focus,
): 'field' | 'screen' | 'nobody' {
  if (hasOwnUndo && (command === 'undo' || command === 'redo')) return 'field'
  // The print preview is a dialog, and offers these two itself.
  return !isInOverlay || command === 'print' || command === 'save-pdf' ? 'screen' : 'nobody'
}
