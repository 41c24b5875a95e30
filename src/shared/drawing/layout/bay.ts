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

/** The largest box in what the hull leaves of the cell. */
function inscribed(section: HullSection, cell: Box): Box {
  const aft = cell.x + cell.w
  const [aftTop, aftBottom] = topAndBottom(section, cell, aft)
  const boxes = sequence(6, (step): Box => {
    const x = cell.x + (cell.w * step) / 10
    const [top, bottom] = topAndBottom(section, cell, x)
    const y = Math.max(top, aftTop)
    return { x, y, w: aft - x, h: Math.min(bottom, aftBottom) - y }
  })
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
