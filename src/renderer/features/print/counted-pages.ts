import { TimeSlice } from '@renderer/time-slice'
import type { Page } from '@shared/cards/pages'
import { until } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'
import type { PrintDocument } from './document'

interface CountedPages {
  /** A function for each page found so far, which gives that page. */
  readonly pages: Readonly<Ref<readonly (() => Page)[]>>
  /** From 0 to 1, or none once the last page is found. */
  readonly progress: Readonly<Ref<number | null>>
}

/** Finds a document's pages in the background. A new document starts it again, and closing stops it. */
export function useCountedPages(
  document: Readonly<Ref<PrintDocument | null>>,
  isPaused: Readonly<Ref<boolean>>,
): CountedPages {
  const pages = shallowRef<readonly (() => Page)[]>([])
  const progress = shallowRef<number | null>(null)

  watch(
    document,
    async (current, _before, onCleanup) => {
      let isCurrent = true
      onCleanup(() => (isCurrent = false))
      const found: (() => Page)[] = []
      const slice = new TimeSlice()
      for (const page of current?.pages() ?? []) {
        found.push(() => page)
        if (!slice.isOver) continue
        pages.value = [...found]
        progress.value = current?.shareDone({ pages: found.length, ships: page.shipsDone }) ?? 0
        await until(isPaused).toBe(false)
        await slice.next()
        if (!isCurrent) return
      }
      pages.value = found
      progress.value = null
    },
    { immediate: true },
  )

  return { pages, progress }
}
