// The few strokes that the map is drawn with. Places are the map's, and sizes are in pixels.
import type { MapBox } from '@shared/cards/map/label-places'
import type { Vector } from '@shared/vector'
import { pixelOf, type Camera, type Pixel } from './camera'
import type { WantedLabel } from './label-layout'

const TOKENS = [
  'background',
  'panel',
  'line',
  'line-strong',
  'text',
  'text-soft',
  'text-faint',
  'accent',
  'good',
  'warning',
  'error',
  'weapons',
  'drive',
  'structure',
] as const

export type MapPalette = Readonly<Record<(typeof TOKENS)[number], string>>

export interface MapCanvas {
  /** Its origin is the middle of the view. */
  readonly context: CanvasRenderingContext2D
  readonly camera: Camera
  readonly palette: MapPalette
  /** How far the canvas runs from its origin. */
  readonly half: Pixel
  /** They are written last, once it is known what room there is. */
  readonly labels: WantedLabel[]
  /** What no label may cover. */
  readonly obstacles: MapBox[]
}

export interface MapInk {
  readonly colour: string
  readonly alpha?: number
  readonly width?: number
  readonly dash?: number[]
}

/** A canvas cannot read a CSS variable, so each is tried on an element. */
export function paletteOf(probe: HTMLElement): MapPalette {
  const colours = TOKENS.map((token) => {
    probe.style.color = `var(--${token})`
    return [token, getComputedStyle(probe).color]
  })
  return Object.fromEntries(colours) as MapPalette
}

export function stroke(
  { context }: MapCanvas,
  path: Path2D,
  { colour, alpha = 1, width = 1, dash = [] }: MapInk,
): void {
  Object.assign(context, { strokeStyle: colour, globalAlpha: alpha, lineWidth: width })
  context.setLineDash(dash)
  context.stroke(path)
}

export function fill({ context }: MapCanvas, path: Path2D, colour: string, alpha = 1): void {
  Object.assign(context, { fillStyle: colour, globalAlpha: alpha })
  context.fill(path)
}

export function through({ camera }: MapCanvas, points: readonly Vector[], path = new Path2D()): Path2D {
  points.forEach((point, index) => path[index === 0 ? 'moveTo' : 'lineTo'](...pixelOf(camera, point)))
  return path
}

export function circle([x, y]: Pixel, radius: number): Path2D {
  const path = new Path2D()
  path.arc(x, y, radius, 0, 2 * Math.PI)
  return path
}

export function segment(from: Pixel, to: Pixel): Path2D {
  const path = new Path2D()
  path.moveTo(...from)
  path.lineTo(...to)
  return path
}

/** Keeps labels off a mark. */
export function keepClear({ obstacles }: MapCanvas, [x, y]: Pixel, radius: number): void {
  obstacles.push({ x, y, width: 2 * radius, height: 2 * radius })
}

/** Asks for a label at a point, or beside a mark there. */
export function label(
  { labels }: MapCanvas,
  text: string,
  at: Pixel,
  look: Omit<WantedLabel, 'wordings' | 'at'>,
): void {
  labels.push({ wordings: [[text]], at, ...look })
}

/** Draws a shape that is one unit in radius and points along the x axis. */
export function placed(shape: Path2D, [x, y]: Pixel, radius: number, degrees = 0): Path2D {
  const path = new Path2D()
  path.addPath(shape, new DOMMatrix().translateSelf(x, y).rotateSelf(degrees).scaleSelf(radius))
  return path
}

export function isOnCanvas({ half }: MapCanvas, [x, y]: Pixel): boolean {
  return Math.abs(x) < half[0] && Math.abs(y) < half[1]
}
