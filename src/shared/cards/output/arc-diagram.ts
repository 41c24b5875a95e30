// The dial that shows which weapons bear in each arc.
import { sectorPath } from '../../drawing/arc-sectors'
import { element, type MarkupElement } from '../../drawing/markup'
import type { Arc } from '../../rules/weapon'
import type { CellOf } from '../typesetting/rows'
import { TEXT_STYLES } from '../typesetting/text'

interface Area {
  readonly arc: Arc
  readonly name: string
  readonly path: string
  /** The middle of its text. */
  readonly x: number
  readonly y: number
  readonly lettersInALine: number
}

const [OUTER, INNER] = [67, 29]

const sector = (from: number, to: number): string => sectorPath(from, to, INNER, OUTER)
const half = (sweep: 0 | 1): string => `M0 ${-INNER}A${INNER} ${INNER} 0 0 ${sweep} 0 ${INNER}z`
const tile = (top: number): string => `M75 ${top}h21q3 0 3 3v42q0 3-3 3h-21q-3 0-3-3v-42q0-3 3-3z`

/** B10 gives the angles. */
const AREAS: readonly Area[] = [
  { arc: 'forward', name: 'Forward', path: sector(-60, 60), x: 0, y: -46, lettersInALine: 9 },
  { arc: 'starboard', name: 'Stbd', path: sector(60, 120), x: 48, y: 3, lettersInALine: 3 },
  { arc: 'aft', name: 'Aft', path: sector(120, 240), x: 0, y: 50, lettersInALine: 9 },
  { arc: 'port', name: 'Port', path: sector(240, 300), x: -48, y: 3, lettersInALine: 3 },
  { arc: 'zero-port', name: 'Zero', path: half(0), x: -13, y: 3, lettersInALine: 3 },
  { arc: 'zero-starboard', name: 'Zero', path: half(1), x: 13, y: 3, lettersInALine: 3 },
  { arc: 'high', name: 'High', path: tile(-66), x: 85.5, y: -39, lettersInALine: 3 },
  { arc: 'low', name: 'Low', path: tile(18), x: 85.5, y: 45, lettersInALine: 3 },
]

const { soft, strong } = TEXT_STYLES
const NAME = { fill: soft.colour, 'font-size': soft.size }
const LETTERS = { 'font-size': strong.size, 'font-weight': strong.weight, 'letter-spacing': 1 }
const UNCOVERED = { 'stroke-dasharray': '2 2', 'stroke-width': 0.5 }

function areaSvg({ name, path, x, y, lettersInALine }: Area, letters: readonly string[]): MarkupElement[] {
  const lines = letters.join('').match(new RegExp(`.{1,${lettersInALine}}`, 'g')) ?? []
  const top = y - 4.5 * lines.length
  return [
    element('path', { d: path, fill: 'none', stroke: '#000', ...(lines.length === 0 && UNCOVERED) }),
    element('text', { x, y: top, ...NAME }, [name]),
    ...lines.map((line, index) => element('text', { x, y: top + 9.5 * (index + 1), ...LETTERS }, [line])),
  ]
}

export function arcDiagramSvg({ letters }: CellOf<'arcs'>): MarkupElement {
  const root = {
    role: 'img',
    'aria-label': 'The weapons that bear in each arc',
    viewBox: '-68 -70 168 140',
    'text-anchor': 'middle',
  }
  return element(
    'svg',
    root,
    AREAS.flatMap((area) => areaSvg(area, letters[area.arc])),
  )
}
