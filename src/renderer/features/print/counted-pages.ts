import { nextPaint } from '@renderer/components/next-paint'
import { TimeSlice } from '@renderer/time-slice'
import type { Page } from '@shared/cards/pages'
import { until } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'
import type { PrintDocument } from './document'

/** For each page, a function that lays it out. There is none for a page that has yet to be found. */
export type PageMakers = readonly ((() => Page) | undefined)[]

interface CountedPages {
  readonly pages: Readonly<Ref<PageMakers>>
  /** From 0 to 1, or none once the last page is found. */
  readonly progress: Readonly<Ref<number | null>>
}

/** Finds a document's pages in the background. A new document starts it again, and closing stops it. */
export function useCountedPages(
  document: Readonly<Ref<PrintDocument | null>>,
  isPaused: Readonly<Ref<boolean>>,
): CountedPages {
  const pages = shallowRef<PageMakers>([])
  const progress = shallowRef<number | null>(0)

  async function count(counted: PrintDocument, isCurrent: () => boolean): Promise<PageMakers> {
    const found: (() => Page)[] = []
    const slice = new TimeSlice()
    for (const page of counted.pages()) {
      found.push(page.again)
      if (!slice.isOver) continue
      // The list stays as long as it was, so that a change of option does not lose the reader's place.
      pages.value = [...found, ...Array<undefined>(Math.max(pages.value.length - found.length, 0))]
      progress.value = counted.shareDone({ pages: found.length, ships: page.shipsDone })
      await until(isPaused).toBe(false)
      await slice.next()
      if (!isCurrent()) break
    }
    return found
  }

  watch(
    document,
    async (current, before, onCleanup) => {
      let isCurrent = true
      onCleanup(() => (isCurrent = false))
      // The preview opens first, as a large fleet's roster takes a moment.
      if (before === undefined) await nextPaint()
      const found = current && isCurrent ? await count(current, () => isCurrent) : []
      if (!isCurrent) return
      pages.value = found
      progress.value = null
    },
    { immediate: true },
  )

  return { pages, progress }
}
