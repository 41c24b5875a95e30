import { ref, watch, type Ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'

/**
 * Loads a screen, giving `load` the keys that a link from `askAbout` carries, and then takes them out of the
 * address. It gives whether the screen has loaded.
 */
export function useLinkedSubject(
  load: (subject?: string, target?: string) => Promise<void>,
): Readonly<Ref<boolean>> {
  const route = useRoute()
  const router = useRouter()
  const { path } = route
  const isLoaded = ref(false)

  watch(
    () => route.query,
    async (query) => {
      const [subject, target] = [query.subject, query.target].map((key) =>
        typeof key === 'string' ? key : undefined,
      )
      await load(subject, target)
      if (subject !== undefined) await router.replace(path)
      isLoaded.value = true
    },
    { immediate: true },
  )
  return isLoaded
}
