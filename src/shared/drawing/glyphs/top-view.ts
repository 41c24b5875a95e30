// The ship from above, bow up, foreshortened to fill a round token.
import { sectionOf, SECTIONS } from '../../design/slots'
import { required } from '../../required'
import { AXIS, centreOfBox, clamp, sequence, yAt } from '../geometry'
import { drawnCapacity, isFixed } from '../layout/section-contents'
import type { DrawingLayout } from '../layout/drawing-layout'
import type { HullOutline } from '../layout/hull-outline'
import type { DeckEquipment, Gun, HullDetailKind, Nozzle } from '../layout/pieces'
import { ellipse, ink, joined, polygon, rect, type InkedShapes } from '../shapes'
import { HULL_END, MIDDLE, paired, TOP_HULLS } from './top-hulls'

export const TOKEN_SIZE = 2 * MIDDLE

const [BOW, STERN] = [13, 174]
/** Across the token, for each unit from the axis of the side view. */
const BEAM = 0.38
const WINGS = paired(polygon([MIDDLE, 56, 122, 112, 156, 144, 156, HULL_END, MIDDLE, 150], 1))
const FINS = paired(polygon([MIDDLE, 112, 134, 152, 134, 166, MIDDLE, 150]))
const SCOOP = polygon([MIDDLE - 26, BOW + 4, MIDDLE + 26, BOW + 4, MIDDLE, BOW + 30])

function turret(x: number, y: number, r: number): InkedShapes[] {
  return [ink('solid', rect(x - r * 0.25, y - r * 2.3, r * 0.5, r * 2.3)), ink('solid', ellipse(x, y, r))]
}

/** At `y` along the token, where the hull's side is `side` from the middle. */
function equipment(
  { glyph, battery, count, below }: DeckEquipment,
  y: number,
  length: number,
  side: number,
): InkedShapes[] {
  const edge = MIDDLE + side
  if (glyph === 'solar')
    return [ink('solid', paired(...sequence(3, (i) => rect(edge + 2 + i * 10, y - 8, 9, 16))))]
  if (glyph === 'sail')
    return [ink('shell', paired(polygon([edge, y, edge + 26, y - 20, edge + 32, y, edge + 26, y + 20])))]
  if (glyph === 'jet') return [ink('solid', paired(rect(edge + 2, y - 12, 8, 24, 3)))]
  if (glyph === 'array') return [ink('solid', ellipse(MIDDLE, y + 4, 4.5), ellipse(MIDDLE, y + 4, 1.5))]
  if (!battery || !count) return [ink('solid', paired(rect(edge - 1, y - 3, 5, 6, 1)))]
  if (isFixed(battery))
    return [
      ink('solid', paired(rect(edge + 1, y - 17, 2.4, 14))),
      ink('solid', paired(rect(edge - 1, y - 5, 6.4, 13, 2))),
    ]
  const r = clamp(8 / drawnCapacity(battery) ** 0.4, 2.4, 8)
  const shown = clamp(Math.floor(length / (r * 3.2)) + 1, 1, Math.min(count, drawnCapacity(battery)))
  const lines = r > 4 && !below ? [MIDDLE] : [MIDDLE - side - r / 2, MIDDLE + side + r / 2]
  return joined(
    lines.flatMap((x) => sequence(shown, (i) => turret(x, y + (i - (shown - 1) / 2) * r * 3.2, r))),
  )
}

function nozzle({ box }: Nozzle): InkedShapes[] {
  const x = MIDDLE + (centreOfBox(box)[1] - AXIS) * BEAM
  const r = (box.h / 2) * BEAM
  return [
    ink('glow', polygon([x - r * 0.8, STERN, x + r * 0.8, STERN, x, STERN + 17], 3)),
    ink(
      'solid',
      polygon([x - r * 0.5, HULL_END - 2, x + r * 0.5, HULL_END - 2, x + r, STERN, x - r, STERN], 1),
    ),
  ]
}

function barrel({ port }: Gun): InkedShapes[] {
  return port === null ? [] : [ink('solid', rect(MIDDLE - 2.2, BOW - 2, 4.4, 30, 1))]
}

/** As far along its section's part of the token as it stands along that section's deck. */
function onTop(piece: DeckEquipment, hull: HullOutline): InkedShapes[] {
  const { rows, side } = TOP_HULLS[hull.shape]
  const id = sectionOf(piece.slot)
  const { fore, aft } = hull.sections[id]
  const from = required(rows[SECTIONS.indexOf(id)])
  const scale = (required(rows[SECTIONS.indexOf(id) + 1]) - from) / (aft - fore)
  // Sails and solar wings keep to where the token is wide.
  const limit = piece.glyph === 'sail' || piece.glyph === 'solar' ? 36 : 56
  const y = clamp(from + (centreOfBox(piece.box)[0] - fore) * scale, MIDDLE - limit, MIDDLE + limit)
  return equipment(piece, y, piece.box.w * scale, yAt(side, y))
}

export function topViewOf({ hull, pieces, details, winged }: DrawingLayout): InkedShapes[] {
  const { rows, side, inks } = TOP_HULLS[hull.shape]
  const has = (wanted: HullDetailKind): boolean => details.some(({ kind }) => kind === wanted)
  const ringHalf = Math.max(yAt(side, rows[1]) + 14, 48)
  return [
    ink('shell', winged ? WINGS : [], has('fin') ? FINS : [], hull.scoop ? SCOOP : []),
    ...pieces.flatMap((piece) =>
      piece.station === 'nozzle' ? nozzle(piece) : piece.station === 'gun' ? barrel(piece) : [],
    ),
    ...inks,
    ink('shell', hull.ring === null ? [] : rect(MIDDLE - ringHalf, rows[1] - 5.5, 2 * ringHalf, 11, 5)),
    ink('solid', has('canopy') ? ellipse(MIDDLE, rows[1] - 22, 4.5, 10) : []),
    ...pieces.flatMap((piece) => (piece.station === 'deck' ? onTop(piece, hull) : [])),
  ]
}
