// Which view of a battle is on the screen, kept through a reload and from one run to the next.
import { usePlayersView } from '@renderer/stores/players-view'
import { StorageSerializers, useEventListener, useLocalStorage, useSessionStorage } from '@vueuse/core'
import { computed, onScopeDispose, watchEffect, type Ref } from 'vue'
import * as z from 'zod'

const playersView = z.object({
  side: z.int().min(0),
  /** The orders that have been given in this view: the place of the first, and a hash of them all. */
  steps: z.object({ from: z.int(), hash: z.string() }).optional(),
  /** The phase in which the GM handed over the screen with nothing more to do. */
  passed: z.object({ round: z.int(), phase: z.string() }).optional(),
})

export type PlayersView = z.output<typeof playersView>

const STORED = {
  serializer: StorageSerializers.object,
  shallow: true,
  flush: 'sync',
  listenToStorageChanges: false,
} as const
const GM = 'GM'

/**
 * Null is the GM's view. Each tab keeps its own, which is read before the screen is first drawn. A new tab or a new run
 * has none, and starts in the players' view if any tab was left in it.
 */
export function useKeptView(battleId: string, sideCount: number): Ref<PlayersView | null> {
  const key = `players-view ${battleId}`
  const ofAnyTab = useLocalStorage<unknown>(key, null, STORED)
  const ofThisTab = useSessionStorage<unknown>(key, ofAnyTab.value ?? GM, STORED)
  const view = computed({
    get() {
      const { data } = playersView.safeParse(ofThisTab.value)
      return data && data.side < sideCount ? data : null
    },
    set(next) {
      ofThisTab.value = next ?? GM
      ofAnyTab.value = next
    },
  })

  /** A tab that goes back to the GM's view clears what all tabs share, so one that has not puts it back. */
  function share(): void {
    if (view.value) ofAnyTab.value = { ...view.value }
  }

  /** The GM may hand over a phase from another tab than the table's. */
  function followHandOver(json: string): void {
    const { side, passed } = playersView.safeParse(JSON.parse(json)).data ?? {}
    if (passed && view.value && view.value.side === side) ofThisTab.value = { ...view.value, passed }
  }

  share()
  useEventListener('storage', (change) => {
    if (change.key !== key) return
    if (change.newValue === null) share()
    else followHandOver(change.newValue)
  })

  const shell = usePlayersView()
  watchEffect(() => (shell.isOpen = view.value !== null))
  onScopeDispose(() => (shell.isOpen = false))
  return view
}
