// The ship as another's sensors see it: what stands outside the hull, and the hull as one blank shape.
import type { Figures } from '../design/figures'
import { drawPiece, drawHullDetail } from './glyphs/draw-piece'
import { scoopField, shell, spinRing, wings } from './glyphs/hull'
import { hullFrame, wheels } from './glyphs/hull-frames'
import { AXIS, SHIP_VIEW, withMirror } from './geometry'
import { drawingLayoutOf, type DrawingLayout } from './layout/drawing-layout'
import type { MarkupElement } from './markup'
import { painted, type DrawingPalette } from './palettes'
import { pictureSvg } from './picture'
import { ink, loop, rect, type InkedShapes } from './shapes'

const BLACK = { fill: '#000' }
const PALETTE: DrawingPalette = {
  shell: BLACK,
  body: { ...BLACK, stroke: '#fff', 'stroke-width': 0.8 },
  solid: BLACK,
  line: { 'stroke-width': 1.6 },
  detail: { 'stroke-width': 0.8 },
}

function silhouetteOf({ hull, pieces, details, winged }: DrawingLayout): InkedShapes[] {
  const outside = pieces.flatMap((piece) => {
    if (piece.station === 'deck' || piece.station === 'nozzle') return drawPiece(piece)
    if (piece.station !== 'gun' || piece.port === null) return []
    return [
      ink('body', rect(piece.box.x, AXIS - 4, piece.port - piece.box.x, 8)),
      ink('body', rect(piece.box.x, AXIS - 7, 15, 14, 2)),
    ]
  })
  return [
    ...(hull.scoop ? scoopField(hull) : []),
    ...(winged ? wings(hull) : []),
    ...hullFrame(hull),
    ...wheels(hull),
    ...details.flatMap(drawHullDetail),
    ...outside,
    ...shell(hull),
    ...(hull.ring === null ? [] : spinRing(hull.ring)),
    ink(
      'body',
      Object.values(hull.sections).map(({ outer }) => loop(withMirror(outer))),
    ),
  ]
}

export function silhouetteSvg(figures: Figures): MarkupElement {
  const paths = painted(silhouetteOf(drawingLayoutOf(figures)), PALETTE)
  return pictureSvg('Silhouette of a ship', SHIP_VIEW, { stroke: '#000' }, paths)
}
