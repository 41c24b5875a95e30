import { computed, onBeforeUnmount, onMounted, shallowRef, type ComputedRef, type Ref } from 'vue'

export interface GridWindow {
  readonly columns: number
  /** The rows in view, with one more on each side: from the first, up to but not including the last. */
  readonly from: number
  readonly to: number
}

/** Which rows of a grid of equal cards its scroller shows. */
export function useGridWindow(
  scroller: Readonly<Ref<HTMLElement | null>>,
  leastWidth: number,
  rowHeight: number,
): ComputedRef<GridWindow> {
  const view = shallowRef({ width: innerWidth - 100, height: innerHeight - 150, top: 0 })

  function measure(): void {
    const { clientWidth = 0, clientHeight = 0, scrollTop = 0 } = scroller.value ?? {}
    view.value = { width: clientWidth, height: clientHeight, top: scrollTop }
  }

  const resizing = new ResizeObserver(measure)
  onMounted(() => {
    scroller.value?.addEventListener('scroll', measure, { passive: true })
    if (scroller.value) resizing.observe(scroller.value)
  })
  onBeforeUnmount(() => resizing.disconnect())

  return computed((last) => {
    const { width, height, top } = view.value
    const columns = Math.max(Math.floor(width / leastWidth), 1)
    const [from, to] = [
      Math.max(Math.floor(top / rowHeight) - 1, 0),
      Math.ceil((top + height) / rowHeight) + 1,
    ]
    return last?.columns === columns && last.from === from && last.to === to ? last : { columns, from, to }
  })
}
