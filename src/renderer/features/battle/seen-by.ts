// Which view of a battle is on the screen, kept from one run to the next.
import { usePlayersView } from '@renderer/stores/players-view'
import { useLocalStorage } from '@vueuse/core'
import { computed, onScopeDispose, watchEffect, type Ref } from 'vue'

const GM = -1

/** It is read before the screen is first drawn, so a reload never shows the GM's view. */
export function useSeenBy(battleId: string, sideCount: number): Ref<number | null> {
  // The key is removed for the GM's view, and another window on the same battle keeps a view of its own.
  const kept = useLocalStorage<number | null>(`players-view ${battleId}`, GM, {
    writeDefaults: false,
    listenToStorageChanges: false,
    flush: 'sync',
  })
  const seenBy = computed({
    get: () => (kept.value !== null && kept.value >= 0 && kept.value < sideCount ? kept.value : null),
    set: (side) => (kept.value = side),
  })
  const playersView = usePlayersView()
  watchEffect(() => (playersView.isOpen = seenBy.value !== null))
  onScopeDispose(() => (playersView.isOpen = false))
  return seenBy
}
