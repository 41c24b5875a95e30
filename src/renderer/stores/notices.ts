import type { Action } from '@renderer/action'
import type { Saved } from '@shared/bridge'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

const LIFETIME_MS = 7000
const MOST_SHOWN = 4

export interface Notice {
  readonly id: number
  readonly tone: 'info' | 'error'
  readonly text: string
  readonly action?: Action
}

/** Short messages at the foot of the window. An error stays until it is dismissed. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<readonly Notice[]>([])
  let count = 0

  function dismiss(id: number): void {
    shown.value = shown.value.filter((notice) => notice.id !== id)
  }

  function show(tone: Notice['tone'], text: string, action?: Action): number {
    const others = shown.value.filter((notice) => notice.text !== text).slice(1 - MOST_SHOWN)
    shown.value = [...others, { id: ++count, tone, text, action }]
    return count
  }

  function tell(text: string, action?: Action): void {
    const id = show('info', text, action)
    setTimeout(() => dismiss(id), LIFETIME_MS)
  }

  function complain(text: string, action?: Action): void {
    show('error', text, action)
  }

  /** Whether the host saved or printed. If it failed, the user is told why. */
  function report(outcome: Saved): boolean {
    if (!outcome.ok) complain(outcome.message)
    return outcome.ok && outcome.value === 'saved'
  }

  return { shown, tell, complain, report, dismiss }
})
