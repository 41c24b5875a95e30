// The ship as another's sensors see it: what stands outside the hull, and the hull as one blank shape.
import { drawPiece, drawTrim } from './glyphs'
import { scoopField, shell, spinRing, wings } from './glyphs/hull'
import { AXIS, withMirror } from './geometry'
import type { DrawingLayout } from './layout/layout'
import { ink, loop, rect, type InkedShapes } from './shapes'

export function silhouetteOf({ hull, pieces, trims, winged }: DrawingLayout): InkedShapes[] {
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
    ...trims.flatMap(drawTrim),
    ...outside,
    ...shell(hull),
    ...(hull.ring === null ? [] : spinRing(hull.ring)),
    ink(
      'body',
      Object.values(hull.sections).map(({ outer }) => loop(withMirror(outer))),
    ),
  ]
}
