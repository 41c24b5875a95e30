// The one handler of keyboard shortcuts and of the native menu.
import type { Action } from '@renderer/action'
import { bridge } from '@renderer/host'
import { useActions } from '@renderer/stores/actions'
import { isOwnKey, receiverOf, type Control, type Focus } from './key-routing'

const SELECTORS: readonly (readonly [Control, string])[] = [
  ['tickBox', 'input[type=checkbox]'],
  ['radio', 'input[type=radio]'],
  ['slider', 'input[type=range]'],
  ['field', 'input, textarea'],
  ['list', 'select'],
]
const OVERLAY = 'dialog, [role=dialog], [role=menu], select:open'
/** Fields whose every change is at once a step of the screen's own history. */
const UNDONE_BY_SCREEN = '[role=spinbutton], [data-undone-by-screen]'

function controlOf(element: Element | null): Control | undefined {
  return SELECTORS.find(([, selector]) => element?.matches(selector))?.[0]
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
  /** The field being typed in, until the focus moves or an action becomes the last thing done. */
  let typedIn: EventTarget | null = null

  function focus(): Focus {
    const element = document.activeElement
    const screenHasUndo = actions.all.some(({ command }) => command === 'undo')
    return {
      isInOverlay: Boolean(element?.closest(OVERLAY) ?? document.querySelector('dialog:modal')),
      hasOwnUndo:
        controlOf(element) === 'field' &&
        (!screenHasUndo || (element === typedIn && !element?.matches(UNDONE_BY_SCREEN))),
    }
  }

  function run(action?: Action): void {
    if (!action || action.disabled) return
    typedIn = null
    void action.run()
  }

  addEventListener('input', ({ target }) => (typedIn = target))
  addEventListener('focusin', () => (typedIn = null))

  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing) return
    const keys = keysOf(event)
    const { target } = event
    if (target instanceof HTMLElement && target.matches('input.heading') && /^(Enter|Escape)$/.test(keys)) {
      return target.blur()
    }
    const control = target instanceof Element ? controlOf(target) : undefined
    // On macOS, Option with a key types a character, which is then the field's too.
    const isPlainAlt = keys === `Alt+${event.key.toUpperCase()}` && event.key.length === 1
    if (control && isOwnKey(control, keys) && !isPlainAlt) return
    const action = actions.all.find((offered) => offered.keys?.includes(keys))
    const receiver = action && receiverOf(action.command, focus())
    // Left alone, a refused Mod+Z would be the browser's, which undoes typing in a field behind the dialog.
    if (receiver === 'screen' || (receiver === 'nobody' && action?.command)) event.preventDefault()
    if (receiver === 'screen') run(action)
  })

  bridge.onCommand((command) => {
    const receiver = receiverOf(command, focus())
    if (receiver === 'field') document.execCommand(command)
    if (receiver === 'screen') run(actions.all.find((action) => action.command === command))
  })
}
