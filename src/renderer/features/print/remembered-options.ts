import { LAYOUTS, paperFor, PAPERS, type Audience, type CardOptions } from '@shared/cards/options'
import { keyOf } from '@shared/zod'
import { useLocalStorage } from '@vueuse/core'
import { computed, shallowRef, type WritableComputedRef } from 'vue'
import * as z from 'zod'

const stored = z.object({
  layout: keyOf(LAYOUTS).catch('sheet'),
  paper: keyOf(PAPERS).catch(() => paperFor(navigator.language)),
  damage: z.boolean().catch(true),
  roster: z.boolean().catch(true),
})

/** The audience is never remembered: GM notes go out only when they are asked for in this very preview. */
export function useRememberedOptions(): WritableComputedRef<CardOptions> {
  const saved = useLocalStorage<object>('print-options', {}, { shallow: true, listenToStorageChanges: false })
  const audience = shallowRef<Audience>('player')
  return computed({
    get: () => ({ ...stored.parse({ ...saved.value }), audience: audience.value }),
    set(options) {
      audience.value = options.audience
      saved.value = stored.parse(options)
    },
  })
}
