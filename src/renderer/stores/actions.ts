import type { Action } from '@renderer/action'
import { pointToFieldError } from '@renderer/field-errors'
import { finishPendingTyping } from '@renderer/pending-typing'
import { defineStore } from 'pinia'
import { computed, nextTick, onScopeDispose, shallowRef } from 'vue'

type Source = () => readonly Action[]

/** What can be done now. Shortcuts, the native menu and the command palette all read it. */
export const useActions = defineStore('actions', () => {
  const sources = shallowRef<readonly Source[]>([])
  /** The innermost screen's come first, and so win a shortcut. */
  const offered = computed(() => sources.value.flatMap((source) => source()))

  function run(action: Action): unknown {
    if (!finishPendingTyping()) return action.safe || !pointToFieldError() ? action.run() : undefined
    // An action holds on to what it acts on, so it is looked up again once the typed number has reached the screen.
    return nextTick(() => run(offered.value.find(({ label }) => label === action.label) ?? action))
  }

  const all = computed(() => offered.value.map((action): Action => ({ ...action, run: () => run(action) })))
  return { sources, all }
})

/** Offers actions for as long as the calling component lives. */
export function offerActions(source: Source): void {
  const actions = useActions()
  actions.sources = [source, ...actions.sources]
  onScopeDispose(() => (actions.sources = actions.sources.filter((other) => other !== source)))
}
