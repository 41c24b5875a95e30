// A ship from above, for its token. Each design is drawn once for each size and colour, and copied from then on.
import type { Figures } from '@shared/design/figures'
import { TOKEN_SIZE, topViewOf } from '@shared/drawing/glyphs/top-view'
import { drawingLayoutOf } from '@shared/drawing/layout/drawing-layout'
import { pathOf, type ShapeTone } from '@shared/drawing/shapes'
import { DEGREE } from '@shared/battle/geometry/space'
import { memoised, memoisedByOne } from '@shared/memo'
import { required } from '@shared/required'
import type { Pixel } from './camera'
import type { MapCanvas, MapPalette } from './canvas'

/** A picture is turned as it is copied, which would blur one with no pixels to spare. */
const OVERSAMPLING = 2
const OUTLINE_PIXELS = 0.5

export interface HullLook {
  /** Its side's. */
  readonly colour: string
  /** In pixels. */
  readonly length: number
  readonly degrees: number
  readonly alpha: number
}

const pathsOf = memoisedByOne((figures: Figures) =>
  topViewOf(drawingLayoutOf(figures)).map(({ tone, shapes }) => ({ tone, path: new Path2D(pathOf(shapes)) })),
)

/** By size and colour. A change of theme brings a new palette, and so new pictures. */
const picturesOf = memoised<Figures, MapPalette, Map<string, OffscreenCanvas>>(() => new Map())

function pictureOf(figures: Figures, palette: MapPalette, { colour, length }: HullLook): OffscreenCanvas {
  const fills: Partial<Record<ShapeTone, string>> = {
    shell: palette['text-faint'],
    body: palette.text,
    plate: palette['text-soft'],
    solid: colour,
    lit: colour,
  }
  const pixels = Math.ceil(length * devicePixelRatio * OVERSAMPLING)
  const picture = new OffscreenCanvas(pixels, pixels)
  const context = required(picture.getContext('2d') ?? undefined)
  context.scale(pixels / TOKEN_SIZE, pixels / TOKEN_SIZE)
  Object.assign(context, { lineWidth: (OUTLINE_PIXELS * TOKEN_SIZE) / length, lineJoin: 'round' })
  for (const { tone, path } of pathsOf(figures)) {
    const fill = fills[tone]
    if (!fill) continue
    Object.assign(context, { fillStyle: fill, strokeStyle: fill })
    context.fill(path)
    context.stroke(path)
  }
  return picture
}

export function drawHull(
  { context, palette }: MapCanvas,
  figures: Figures,
  [x, y]: Pixel,
  look: HullLook,
): void {
  const { colour, length, degrees, alpha } = look
  const pictures = picturesOf(figures, palette)
  const key = `${length} ${colour}`
  const picture = pictures.get(key) ?? pictureOf(figures, palette, look)
  pictures.set(key, picture)
  context.save()
  context.translate(x, y)
  // The picture's bow is up.
  context.rotate((degrees + 90) * DEGREE)
  context.globalAlpha = alpha
  context.drawImage(picture, -length / 2, -length / 2, length, length)
  context.restore()
}
