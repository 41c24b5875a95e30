import { LAYOUT_NAMES, LAYOUTS, paperFor, PAPERS, type CardOptions } from '@shared/cards/options'
import { keyOf } from '@shared/zod'
import { useLocalStorage } from '@vueuse/core'
import { computed, shallowRef, type WritableComputedRef } from 'vue'
import * as z from 'zod'

const stored = z.object({
  layout: keyOf(LAYOUTS).catch('sheet'),
  fleetLayout: keyOf(LAYOUT_NAMES).catch('mixed'),
  paper: keyOf(PAPERS).catch(() => paperFor(navigator.language)),
  damage: z.boolean().catch(true),
  roster: z.boolean().catch(true),
  counters: z.boolean().catch(false),
  playAid: z.boolean().catch(false),
})

/** What gives the GM's secrets away goes out only when it is asked for in this very preview. */
export const NO_SECRETS: Pick<CardOptions, 'audience' | 'key'> = { audience: 'player', key: false }

/** A fleet has a layout of its own, so that printing one design as a mini does not change it. */
export function useRememberedOptions(isFleet: () => boolean): WritableComputedRef<CardOptions> {
  const saved = useLocalStorage<object>('print-options', {}, { shallow: true, listenToStorageChanges: false })
  const secrets = shallowRef(NO_SECRETS)
  const remembered = computed(() => stored.parse({ ...saved.value }))
  return computed({
    get() {
      const { layout, fleetLayout, ...others } = remembered.value
      return { ...others, layout: isFleet() ? fleetLayout : layout, ...secrets.value }
    },
    set({ audience, key, layout, ...others }) {
      secrets.value = { audience, key }
      saved.value = stored.parse({
        ...remembered.value,
        ...others,
        [isFleet() ? 'fleetLayout' : 'layout']: layout,
      })
    },
  })
}
