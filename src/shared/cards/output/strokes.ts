// Lines, frames and boxes as path data. All that a card draws in one ink becomes a single path.
import { element, type MarkupElement } from '../../drawing/markup'
import type { CellOf } from '../typesetting/rows'

/** How each ink is painted, from the bottom up. */
const INKS = {
  spent: { fill: '#ccc', stroke: 'none', 'stroke-width': 0 },
  light: { fill: 'none', stroke: '#ccc', 'stroke-width': 0.8 },
  between: { fill: 'none', stroke: '#999', 'stroke-width': 0.8 },
  outline: { fill: 'none', stroke: '#000', 'stroke-width': 0.8 },
  dark: { fill: 'none', stroke: '#000', 'stroke-width': 1 },
  heavy: { fill: 'none', stroke: '#000', 'stroke-width': 1.8 },
  solid: { fill: '#000', stroke: '#000', 'stroke-width': 0.8 },
} as const

type CardInk = keyof typeof INKS
export type Stroke = readonly [ink: CardInk, path: string]

/** A box or a circle that a player crosses off or fills in. */
export interface Tick {
  readonly shape: 'cross' | 'circle' | 'square'
  readonly box: CardBox
  readonly ticked: boolean
}

export interface CardBox {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

const IN_A_GROUP = 5
const BETWEEN_GROUPS = 3
const MARK = { size: 9, pitch: 13, inset: 5 }
const CORNER = 5

export const round = (length: number): number => Math.round(length * 10) / 10

export function across({ x, y, width }: Omit<CardBox, 'height'>): string {
  return `M${round(x)} ${round(y)}h${round(width)}`
}

export function down({ x, y, height }: Omit<CardBox, 'width'>): string {
  return `M${round(x)} ${round(y)}v${round(height)}`
}

export function rectangle(box: CardBox): string {
  return `${across(box)}v${round(box.height)}h${-round(box.width)}z`
}

export function frameStrokes({ x, y, width, height }: CardBox): string {
  const [wide, tall] = [round(width - 2 * CORNER), round(height - 2 * CORNER)]
  const turn = (right: number, below: number): string =>
    `a${CORNER} ${CORNER} 0 0 1 ${right * CORNER} ${below * CORNER}`
  return `${across({ x: x + CORNER, y, width: wide })}${turn(1, 1)}v${tall}${turn(-1, 1)}h${-wide}${turn(-1, -1)}v${-tall}${turn(1, -1)}z`
}

function cross({ x, y, width, height }: CardBox): string {
  return `M${round(x)} ${round(y)}l${round(width)} ${height}m0 ${-height}l${-round(width)} ${height}`
}

function circle({ x, y, width }: CardBox): string {
  const half = (step: number): string => `a${width / 2} ${width / 2} 0 0 1 ${step} 0`
  return `M${round(x)} ${round(y + width / 2)}${half(width)}${half(-width)}z`
}

/** What ticking adds. */
export function tickStrokes({ shape, box }: Omit<Tick, 'ticked'>): Stroke[] {
  if (shape !== 'cross') return [['solid', shape === 'circle' ? circle(box) : rectangle(box)]]
  const edge = INKS.outline['stroke-width']
  const inside = {
    x: box.x + edge / 2,
    y: box.y + edge / 2,
    width: box.width - edge,
    height: box.height - edge,
  }
  return [
    ['spent', rectangle(inside)],
    ['outline', cross(box)],
  ]
}

/** The outlines of a row of boxes, with any box that is partly spent, and the boxes themselves. */
export function placeBoxes(
  { width, height, count, marked, pitch, flush }: CellOf<'boxes'>,
  x: number,
  y: number,
): { strokes: Stroke[]; ticks: Tick[] } {
  const first = flush === 'right' ? Math.round(width / pitch) - count : 0
  const boxWidth = pitch - BETWEEN_GROUPS / IN_A_GROUP
  const strokes: Stroke[] = []
  const ticks: Tick[] = []
  for (let index = 0; index < count; index++) {
    const place = first + index
    const left = x + place * boxWidth + Math.floor(place / IN_A_GROUP) * BETWEEN_GROUPS
    const box = { x: left, y: y + 0.5, width: boxWidth, height: height - 1 }
    const boxesWide = (boxes: number): string => rectangle({ ...box, width: boxes * boxWidth })
    const inGroup = Math.min(IN_A_GROUP - (place % IN_A_GROUP), count - index)
    const startsGroup = index === 0 || place % IN_A_GROUP === 0
    const ticked = index + 1 <= marked
    strokes.push(startsGroup ? ['outline', boxesWide(inGroup)] : ['between', down(box)])
    if (index < marked && !ticked) strokes.push(['spent', boxesWide(marked - index)])
    ticks.push({ shape: 'cross', box, ticked })
  }
  return { strokes, ticks }
}

/** A destroyed system has both its marks filled. One mark alone is in a key, and cannot be ticked. */
export function placeMarks(
  { height, shown, state }: CellOf<'marks'>,
  x: number,
  y: number,
): { strokes: Stroke[]; ticks: Tick[] } {
  const { size, pitch, inset } = MARK
  const ticks = shown.map((mark, index): Tick => ({
    shape: mark === 'disabled' ? 'circle' : 'square',
    box: { x: x + inset + index * pitch, y: y + (height - size) / 2, width: size, height: size },
    ticked: state !== undefined && index <= shown.indexOf(state),
  }))
  return {
    strokes: ticks.flatMap(tickStrokes).map(([, path]) => ['outline', path]),
    ticks: shown.length > 1 ? ticks : [],
  }
}

/** One path for each ink. */
export function strokesSvg(strokes: readonly Stroke[]): MarkupElement[] {
  return Object.entries(INKS).flatMap(([ink, paint]) => {
    const d = strokes.reduce((path, [its, part]) => (its === ink ? path + part : path), '')
    return d ? element('path', { ...paint, d }) : []
  })
}
