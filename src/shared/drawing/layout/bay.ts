// Fits one cell of a section's floor plan to the hull around it.
import { AXIS, centreOfBox, heightAt, inset, MARK_RADIUS, sequence, type Box, type Point } from '../geometry'
import type { HullSection } from './hull-outline'
import type { BayGlyph, SlotItem } from './section-contents'
import type { Bay } from './pieces'

/** Between a bay and the armour. */
export const WALL = 5

/** These are drawn around their mark; the rest beside it. */
const MARKED_IN_THE_MIDDLE: readonly BayGlyph[] = [
  'tank',
  'reactor',
  'stardrive',
  'field',
  'truss',
  'stage',
  'empty',
]
const MARK_SPACE = 2 * MARK_RADIUS + 6

export function headroomAt({ inner }: HullSection, x: number): number {
  return heightAt(inner, x) - WALL
}

function topAndBottom(section: HullSection, cell: Box, x: number): [number, number] {
  const headroom = headroomAt(section, x)
  return [Math.max(cell.y, AXIS - headroom), Math.min(cell.y + cell.h, AXIS + headroom)]
}

/** The largest box in what the hull leaves of the cell. It stands back from either end where the hull narrows. */
function inscribed(section: HullSection, cell: Box): Box {
  const middle = cell.x + cell.w / 2
  const endsFrom = (end: number, steps: number): [x: number, top: number, bottom: number][] =>
    sequence(headroomAt(section, end) < headroomAt(section, middle) ? steps : 1, (step) => {
      const x = end + ((middle - end) * step) / 5
      return [x, ...topAndBottom(section, cell, x)]
    })
  const afts = endsFrom(cell.x + cell.w, 4)
  const boxes = endsFrom(cell.x, 6).flatMap(([x, top, bottom]) =>
    afts.map(([aft, aftTop, aftBottom]): Box => {
      const y = Math.max(top, aftTop)
      return { x, y, w: aft - x, h: Math.min(bottom, aftBottom) - y }
    }),
  )
  return boxes.reduce((best, box) => (box.w * box.h > best.w * best.h ? box : best))
}

function outlineOf(section: HullSection, cell: Box): Point[] {
  const aft = cell.x + cell.w
  const bends = section.inner.map(([x]) => x).filter((x) => x > cell.x + 0.5 && x < aft - 0.5)
  const edge = (side: 0 | 1): Point[] =>
    [cell.x, ...bends, aft].map((x) => [x, topAndBottom(section, cell, x)[side]])
  return [...edge(0), ...edge(1).reverse()]
}

function markAndClear(glyph: BayGlyph, box: Box): Pick<Bay, 'mark' | 'clear'> {
  const [x, y] = centreOfBox(box)
  const clear = inset(box, 4, 3)
  if (MARKED_IN_THE_MIDDLE.includes(glyph) || Math.max(box.w, box.h) < 44)
    return { mark: { at: [x, y] }, clear }
  const taken = MARK_SPACE - 2
  return box.w > box.h * 1.25
    ? { mark: { at: [box.x + 14, y] }, clear: { ...clear, x: clear.x + taken, w: clear.w - taken } }
    : { mark: { at: [x, box.y + 14] }, clear: { ...clear, y: clear.y + taken, h: clear.h - taken } }
}

export function bayOf(item: SlotItem<BayGlyph>, cell: Box, section: HullSection): Bay {
  const box = inscribed(section, cell)
  return { ...item, station: 'bay', box, outline: outlineOf(section, cell), ...markAndClear(item.glyph, box) }
}
