// Some fields use what is typed only when the typing is done, so that the 1 of 12 changes nothing. A shortcut, a reload
// and the closing of the window all end it.

let pending: (() => void) | null = null

export function setPendingTyping(use: (() => void) | null): void {
  pending = use
}

/** Answers whether anything was being typed. */
export function finishPendingTyping(): boolean {
  const use = pending
  pending = null
  use?.()
  return use !== null
}
