// For the start-up script alone. VueUse is one module, so using any of it there would bring in all that the
// whole app uses of it.
import { ref, watch, type Ref } from 'vue'

/** A text kept in local storage, or only in memory where the browser forbids that. */
export function remembered(key: string): Ref<string> {
  const attempt = <T>(use: (storage: Storage) => T): T | null => {
    try {
      return use(localStorage)
    } catch {
      return null
    }
  }
  const text = ref(attempt((storage) => storage.getItem(key)) ?? '')
  watch(text, (value) => attempt((storage) => storage.setItem(key, value)), { flush: 'sync' })
  return text
}
