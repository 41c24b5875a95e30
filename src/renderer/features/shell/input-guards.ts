// Guards that hold for every control in the window, so that no screen has to remember them.
import { fieldInError, pointToFieldError } from '@renderer/field-errors'
import { useNotices } from '@renderer/stores/notices'
import { formatExact } from '@shared/words'

const CONTROL =
  'button, a, [role=button], label, summary, input, select, textarea, [role=menuitem], [role=option]'
/** A control that is meant to be pressed several times in a row, such as Undo or a tick box, or all in such a group. */
const REPEATS = '[data-repeats], [type=checkbox], label:has([type=checkbox])'
/** A control that does something, unless it is marked as using no field, as Close and Undo are. */
const ACTS = ':is(.button, [role=option]):not([data-safe], [data-safe] *)'

function controlAt({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest(CONTROL) ?? target) : null
}

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** The second click of a double click presses nothing: neither the same control, nor one that has taken its place. */
function guardDoubleClicks(): void {
  let first: Element | null = null

  function guard(event: MouseEvent): void {
    const control = controlAt(event)
    if (event.detail === 1 && event.type === 'mousedown') first = control
    if (event.detail !== 2 || !control?.matches(CONTROL)) return
    // A label passes its click on to its tick box.
    const group = control.closest('label') ?? control
    if (group.closest(REPEATS)?.contains(first)) return
    // The first click may have put the focus in a field, and the button must not take it back.
    const takesFocus = event.type === 'mousedown' && control.matches('button')
    if (control !== first || event.type === 'click' || takesFocus) swallow(event)
  }

  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, guard, true)
  addEventListener(
    'keydown',
    (event) => {
      const isHeld = event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement)
      if (isHeld && !controlAt(event)?.closest(REPEATS)) swallow(event)
    },
    true,
  )
}

function guardFieldErrors(): void {
  const acts = (event: Event): boolean => controlAt(event)?.matches(ACTS) ?? false
  // A stepper drops refused text as it loses the focus, and the click would then act on the old number.
  addEventListener('mousedown', (event) => acts(event) && fieldInError() && swallow(event), true)
  addEventListener('click', (event) => acts(event) && pointToFieldError() && swallow(event), true)
}

/** Left to itself, a field cuts what is pasted to its `maxlength` without a word. */
function guardLongText(): void {
  const notices = useNotices()
  addEventListener('beforeinput', (event) => {
    const field = event.target
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return
    const { value, maxLength, selectionStart, selectionEnd, ariaLabel } = field
    const added = event.data?.replaceAll('\r\n', '\n').length ?? 0
    const length = value.length - ((selectionEnd ?? 0) - (selectionStart ?? 0)) + added
    if (maxLength < 0 || added === 0 || length <= maxLength) return
    event.preventDefault()
    const limit = `${ariaLabel ? `“${ariaLabel}”` : 'This field'} holds ${formatExact(maxLength)} characters at most.`
    notices.complain(`${limit} That would make ${formatExact(length)}, so nothing was added.`)
  })
}

export function useInputGuards(): void {
  guardDoubleClicks()
  guardFieldErrors()
  guardLongText()
}
