// A canvas that runs past its frame on every side. A short pan only slides it, and draws nothing.
import { useDevicePixelRatio, useElementSize, usePreferredDark } from '@vueuse/core'
import { onScopeDispose, watch, type Ref } from 'vue'
import { pixelOf, type Camera } from './camera'
import { paletteOf, type MapPalette, type MapCanvas } from './canvas'

export const OVERHANG = 240

export interface Surface {
  readonly width: Ref<number>
  readonly height: Ref<number>
  redraw(): void
}

export function useSurface(
  frame: Readonly<Ref<HTMLElement | null>>,
  canvas: Readonly<Ref<HTMLCanvasElement | null>>,
  camera: Readonly<Ref<Camera>>,
  paint: (mapCanvas: MapCanvas) => void,
): Surface {
  const { width, height } = useElementSize(frame)
  const { pixelRatio } = useDevicePixelRatio()
  let palette: MapPalette | undefined
  /** What the canvas was last drawn from, if it is still good. */
  let drawn: Camera | undefined
  let request = 0

  function draw(element: HTMLCanvasElement): void {
    const context = element.getContext('2d', { alpha: false })
    if (!context) return
    const half = [Math.ceil(width.value / 2) + OVERHANG, Math.ceil(height.value / 2) + OVERHANG] as const
    const ratio = pixelRatio.value
    const size = { width: Math.round(2 * half[0] * ratio), height: Math.round(2 * half[1] * ratio) }
    if (element.width !== size.width || element.height !== size.height) Object.assign(element, size)
    Object.assign(element.style, { width: `${2 * half[0]}px`, height: `${2 * half[1]}px`, translate: '0 0' })
    palette ??= paletteOf(element)
    context.setTransform(ratio, 0, 0, ratio, half[0] * ratio, half[1] * ratio)
    Object.assign(context, {
      font: '500 11px Inter, "Noto Sans JP", sans-serif',
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: palette.background,
      globalAlpha: 1,
    })
    context.fillRect(-half[0], -half[1], 2 * half[0], 2 * half[1])
    drawn = camera.value
    paint({ context, camera: drawn, palette, half, labels: [], obstacles: [] })
  }

  function update(): void {
    request = 0
    if (!canvas.value) return
    const slide = drawn?.zoom === camera.value.zoom && pixelOf(camera.value, [drawn.x, drawn.y, 0])
    if (slide && slide.every((pixels) => Math.abs(pixels) < OVERHANG))
      canvas.value.style.translate = slide.map((pixels) => `${Math.round(pixels)}px`).join(' ')
    else draw(canvas.value)
  }

  function schedule(): void {
    request ||= requestAnimationFrame(update)
  }

  function redraw(): void {
    drawn = undefined
    schedule()
  }

  watch(camera, schedule)
  watch([width, height, pixelRatio, usePreferredDark()], () => {
    palette = undefined
    redraw()
  })
  onScopeDispose(() => cancelAnimationFrame(request))

  return { width, height, redraw }
}
