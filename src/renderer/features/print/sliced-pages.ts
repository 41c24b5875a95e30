import type { CardOptions } from '@shared/cards/options'
import { pagesOf, type Page } from '@shared/cards/pages'
import type { CardSubject } from '@shared/cards/subject'
import { shallowRef, watch, type Ref } from 'vue'

const PAGES_IN_A_SLICE = 5

interface SlicedPages {
  readonly pages: Readonly<Ref<readonly Page[]>>
  readonly complete: Readonly<Ref<boolean>>
}

/** Lays the pages out a few at a time. A change of ships or options starts again, and closing stops it. */
export function useSlicedPages(
  subjects: Readonly<Ref<readonly CardSubject[]>>,
  options: Readonly<Ref<CardOptions>>,
): SlicedPages {
  const pages = shallowRef<readonly Page[]>([])
  const complete = shallowRef(false)

  watch(
    [subjects, options],
    (_now, _before, onCleanup) => {
      const source = pagesOf(subjects.value, options.value)
      // Unlike a timer, a message is not held back while the window is hidden.
      const { port1, port2 } = new MessageChannel()
      function addSlice(earlier: readonly Page[]): void {
        const slice = Array.from({ length: PAGES_IN_A_SLICE }).flatMap(() => source.next().value ?? [])
        pages.value = [...earlier, ...slice]
        complete.value = slice.length < PAGES_IN_A_SLICE
        if (!complete.value) port2.postMessage(null)
      }
      port1.onmessage = () => addSlice(pages.value)
      onCleanup(() => port1.close())
      addSlice([])
    },
    { immediate: true },
  )

  return { pages, complete }
}
