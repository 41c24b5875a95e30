import { useLocalStorage } from '@vueuse/core'
import { shallowReactive, watch } from 'vue'
import type * as z from 'zod'

/** A screen's settings, kept from one run to the next. Every field needs a `catch`, which is also its default. */
export function useScreenSettings<Settings extends object>(
  key: string,
  schema: z.ZodType<Settings>,
): Settings {
  const saved = useLocalStorage<object>(key, {}, { shallow: true, listenToStorageChanges: false })
  const settings = shallowReactive(schema.parse({ ...saved.value }))
  watch(settings, () => (saved.value = { ...settings }))
  return settings
}
