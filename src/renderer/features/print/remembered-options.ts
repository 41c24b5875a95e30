import { AUDIENCES, LAYOUTS, paperFor, PAPERS, type CardOptions } from '@renderer/cards/options'
import { keyOf } from '@shared/zod'
import { useLocalStorage } from '@vueuse/core'
import { computed, type WritableComputedRef } from 'vue'
import * as z from 'zod'

const stored = z.object({
  layout: keyOf(LAYOUTS).catch('sheet'),
  paper: keyOf(PAPERS).catch(() => paperFor(navigator.language)),
  audience: keyOf(AUDIENCES).catch('player'),
  damage: z.boolean().catch(true),
  roster: z.boolean().catch(true),
})

export function useRememberedOptions(): WritableComputedRef<CardOptions> {
  const saved = useLocalStorage<object>('print-options', {}, { shallow: true, listenToStorageChanges: false })
  return computed({ get: () => stored.parse({ ...saved.value }), set: (options) => (saved.value = options) })
}
