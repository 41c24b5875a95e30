import type { Action } from '@renderer/action'
import { pointToFieldError } from '@renderer/field-errors'
import { finishPendingTyping } from '@renderer/pending-typing'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowRef } from 'vue'

type Source = () => readonly Action[]

function guarded(action: Action): Action {
  function run(): unknown {
    finishPendingTyping()
    return action.safe || !pointToFieldError() ? action.run() : undefined
  }
  return { ...action, run }
}

/** What can be done now. Shortcuts, the native menu and the command palette all read it. */
export const useActions = defineStore('actions', () => {
  const sources = shallowRef<readonly Source[]>([])
  /** The innermost screen's come first, and so win a shortcut. */
  const all = computed(() => sources.value.flatMap((source) => source()).map(guarded))
  return { sources, all }
})

/** Offers actions for as long as the calling component lives. */
export function offerActions(source: Source): void {
  const actions = useActions()
  actions.sources = [source, ...actions.sources]
  onScopeDispose(() => (actions.sources = actions.sources.filter((other) => other !== source)))
}
