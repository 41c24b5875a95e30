// Some fields wait for a pause before they use what is typed, so that the 1 of 12 changes nothing.
// Until then the app does not say "Saved", and it does not close without them.
import { computed, shallowRef } from 'vue'

const PAUSE_MS = 600

const pending = shallowRef<{ readonly use: () => void; readonly timer: number } | null>(null)

export const isTypingPending = computed(() => pending.value !== null)

export function dropPendingTyping(): void {
  clearTimeout(pending.value?.timer)
  pending.value = null
}

/** Does not wait for the pause. */
export function finishPendingTyping(): void {
  const use = pending.value?.use
  dropPendingTyping()
  use?.()
}

export function afterTypingPause(use: () => void): void {
  dropPendingTyping()
  pending.value = { use, timer: window.setTimeout(finishPendingTyping, PAUSE_MS) }
}
