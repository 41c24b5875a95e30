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
  log: z.boolean().catch(false),
  counters: z.boolean().catch(false),
  playAid: z.boolean().catch(false),
})

/** These are never remembered. What gives the GM's secrets away must be asked for, and the book follows the campaign. */
export const FRESH_CHOICES: Pick<CardOptions, 'audience' | 'key' | 'book'> = {
  audience: 'player',
  key: false,
  book: undefined,
}

/** A fleet has a layout of its own, so that printing one design as a mini does not change it. */
export function useRememberedOptions(isFleet: () => boolean): WritableComputedRef<CardOptions> {
  const saved = useLocalStorage<object>('print-options', {}, { shallow: true, listenToStorageChanges: false })
  const unremembered = shallowRef(FRESH_CHOICES)
  const remembered = computed(() => stored.parse({ ...saved.value }))
  return computed({
    get() {
      const { layout, fleetLayout, ...others } = remembered.value
      return { ...others, layout: isFleet() ? fleetLayout : layout, ...unremembered.value }
    },
    set({ audience, key, book, layout, ...others }) {
      unremembered.value = { audience, key, book }
      saved.value = stored.parse({
        ...remembered.value,
        ...others,
        [isFleet() ? 'fleetLayout' : 'layout']: layout,
      })
    },
  })
}
