// The one handler of keyboard shortcuts and of the native menu.
import type { Action } from '@renderer/action'
import { bridge } from '@renderer/host'
import { useActions } from '@renderer/stores/actions'

/** With a modifier, these mean the same in a text field as outside. All other keys are the field's own. */
const KEYS_THAT_FIELDS_GIVE_UP = /^Mod\+([NOSPK/.]|Enter)$/

function isTextField(target: unknown): boolean {
  return (
    target instanceof HTMLElement &&
    target.matches('textarea, input:not([type=checkbox], [type=radio], [type=range], [role=spinbutton])')
  )
}

function isInOverlay(target: unknown): boolean {
  return (
    target instanceof HTMLElement &&
    target.closest('dialog, [role=dialog], [role=menu], select:open') !== null
  )
}

function keysOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): string {
  // On a keyboard in another script, a shortcut goes by the key's place.
  const name = /^[^ -~]$/.test(key) ? code.replace(/^(Key|Digit)/, '') : key
  const isSymbol = /^[^a-z]$/i.test(name)
  const modifiers = [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && !isSymbol && 'Shift']
  return [...modifiers.filter(Boolean), name.length === 1 ? name.toUpperCase() : name].join('+')
}

export function useShortcuts(): void {
  const actions = useActions()
  const run = (action?: Action): unknown => action?.disabled || action?.run()

  addEventListener('keydown', (event) => {
    const keys = keysOf(event)
    const { target, defaultPrevented } = event
    const isTyping =
      isTextField(target) || (target instanceof HTMLInputElement && !/^Mod\+(Shift\+)?[ZY]$/.test(keys))
    // On macOS, Option with a key types a character, which is then the field's too.
    const isForApp =
      KEYS_THAT_FIELDS_GIVE_UP.test(keys) ||
      (keys === `Alt+${event.key.toUpperCase()}` && event.key.length === 1)
    if (defaultPrevented || (isTyping && !isForApp)) return
    const action = actions.all.find((offered) => offered.keys?.includes(keys))
    if (!action || (isInOverlay(target) && action.command !== 'print')) return
    event.preventDefault()
    run(action)
  })

  bridge.onCommand((command) => {
    const isOwnUndo = (command === 'undo' || command === 'redo') && isTextField(document.activeElement)
    if (isOwnUndo) document.execCommand(command)
    else run(actions.all.find((action) => action.command === command))
  })
}
