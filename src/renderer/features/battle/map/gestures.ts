// Tells a click from a drag, and a drag that moves something from one that pans.
import type { Vector } from '@shared/vector'
import type { Pixel } from './camera'

const CLICK_PIXELS = 4

/** Is told each place that the pointer is dragged to. */
export type Drag<Place = Vector> = (to: Place) => void

interface Responses {
  /** What a drag from here does. Without one, and with any other button than the first, it pans. */
  dragFrom(start: Pixel): Drag<Pixel> | undefined
  pan(by: Pixel): void
  click(at: Pixel): void
}

interface Gestures {
  readonly listeners: Record<string, (event: PointerEvent) => void>
  isPressed(): boolean
}

export function useGestures(pixelFrom: (event: MouseEvent) => Pixel, responses: Responses): Gestures {
  let press: { start: Pixel; last: Pixel; drag?: Drag<Pixel>; moved: boolean } | null = null

  function pointerdown(event: PointerEvent): void {
    const start = pixelFrom(event)
    press = {
      start,
      last: start,
      drag: event.button === 0 ? responses.dragFrom(start) : undefined,
      moved: false,
    }
    ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
  }

  function pointermove(event: PointerEvent): void {
    if (!press) return
    const [x, y] = pixelFrom(event)
    press.moved ||= Math.hypot(x - press.start[0], y - press.start[1]) > CLICK_PIXELS
    if (!press.moved) return
    if (press.drag) press.drag([x, y])
    else responses.pan([x - press.last[0], y - press.last[1]])
    press.last = [x, y]
  }

  function pointerup({ button }: PointerEvent): void {
    if (press && !press.moved && button === 0) responses.click(press.start)
    press = null
  }

  return {
    listeners: { pointerdown, pointermove, pointerup, pointercancel: () => (press = null) },
    isPressed: () => press !== null,
  }
}
