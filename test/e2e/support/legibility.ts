import type { Page } from '@playwright/test'

/** Every piece of text that is cut short, and every control that a pointer cannot get to, even by scrolling. */
export function cutOffOrCovered(page: Page) {
  return page.evaluate(async () => {
    await document.fonts.ready
    const root = document.querySelector('dialog[open], .print-preview') ?? document.body
    const shown = (selector: string) =>
      [...root.querySelectorAll<HTMLElement>(selector)].filter(
        (element) =>
          element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
          element.clientWidth > 1 &&
          !element.closest('.unseen, [inert]'),
      )
    const nameOf = (element: HTMLElement) => (element.ariaLabel ?? element.textContent).trim().slice(0, 60)

    const cutOff = shown('*').filter((element) => {
      const { textOverflow, webkitLineClamp } = getComputedStyle(element)
      if (webkitLineClamp !== 'none') return element.scrollHeight > element.clientHeight + 2
      return textOverflow === 'ellipsis' && element.scrollWidth > element.clientWidth
    })
    const covered = shown('button, a, input, select, textarea, summary').filter((control) => {
      if (getComputedStyle(control).pointerEvents === 'none') return false
      const isReached = () => {
        const { left, right, top, bottom } = control.getBoundingClientRect()
        return [left + 5, right - 5].every((x) => {
          const found = document.elementFromPoint(x, (top + bottom) / 2)
          return found && (control.contains(found) || found.closest('label')?.contains(control))
        })
      }
      if (isReached()) return false
      control.scrollIntoView({ block: 'center', inline: 'nearest' })
      return !isReached()
    })
    const sideways = shown('*').filter(
      (element) =>
        element.scrollWidth > element.clientWidth + 1 &&
        getComputedStyle(element).overflowX === 'auto' &&
        !element.matches('textarea, .table'),
    )
    return [
      ...cutOff.map((element) => `cut off: ${nameOf(element)}`),
      ...covered.map((element) => `covered: ${nameOf(element)}`),
      ...sideways.map((element) => `scrolls sideways: ${nameOf(element)}`),
    ]
  })
}
