// Gives everything on a card its place.
import type { Card } from '../layout/card'
import { FRAME_INSET, totalHeight, type Cell, type CellOf, type CardRow } from '../typesetting/rows'
import { heightOf, fontSizeOf, plain, strong, widthOf, type Span, type TextLine } from '../typesetting/text'
import {
  across,
  down,
  frameStrokes,
  placeBoxes,
  placeMarks,
  rectangle,
  round,
  tickStrokes,
  type CardBox,
  type Stroke,
  type Tick,
} from './strokes'

export interface PlacedLine {
  readonly line: TextLine
  readonly x: number
  /** Of the baseline. */
  readonly y: number
  readonly anchor: 'start' | 'middle' | 'end'
}

export interface PlacedPicture {
  readonly cell: Extract<Cell, { kind: 'icon' | 'arcs' | 'cutaway' | 'silhouette' | 'token' | 'map' }>
  readonly x: number
  readonly y: number
}

/** Somewhere to write, with what is written there already. */
export interface PlacedTextField extends Omit<PlacedLine, 'line'> {
  readonly label: string
  readonly value: Span
  readonly box: CardBox
}

interface PlacedCard {
  /** What a player fills in, if it is wanted as a form. Otherwise it is among the lines and strokes. */
  readonly form?: { readonly ticks: Tick[]; readonly entries: PlacedTextField[] }
  readonly lines: PlacedLine[]
  readonly strokes: Stroke[]
  readonly pictures: PlacedPicture[]
}

/** The share of a line that lies to the left of its anchor. */
export const BEFORE_ANCHOR = { start: 0, middle: 0.5, end: 1 } as const

/** Inter's capitals, in ems. */
const CAP_HEIGHT = 0.73
const DIVIDER_GAP = 8
const ALARM_BAR = 24

function decoration({ look }: CellOf<'text'>, box: CardBox): Stroke[] {
  if (look === 'blank') return [['between', across({ ...box, y: box.y + box.height + 1 })]]
  if (look === 'divided' && box.x > 0) return [['between', down(box)]]
  if (look !== 'alarm') return []
  const banner = { ...box, y: box.y - 1.5, height: box.height + 3 }
  return [
    ['outline', rectangle(banner)],
    ['solid', rectangle({ ...banner, width: ALARM_BAR })],
    ['solid', rectangle({ ...banner, x: box.x + box.width - ALARM_BAR, width: ALARM_BAR })],
  ]
}

function anchorOf({ look }: CellOf<'text'>, { x, width }: CardBox): Pick<PlacedLine, 'x' | 'anchor'> {
  if (look === 'right') return { x: round(x + width), anchor: 'end' }
  if (look === 'alarm' || look === 'centre') return { x: round(x + width / 2), anchor: 'middle' }
  return { x: round(look === 'divided' && x > 0 ? x + DIVIDER_GAP : x), anchor: 'start' }
}

/** The line's first span is its label, and the rest is its value. */
function placeBlank({ line, x, y, anchor }: PlacedLine, box: CardBox, placed: PlacedCard): void {
  const [label = plain(''), ...rest] = line
  const value = { ...(rest[0] ?? plain('')), text: rest.map(({ text }) => text).join(' ') }
  const left = x + widthOf([label, plain('')])
  placed.lines.push({ line: [label], x, y, anchor })
  placed.form?.entries.push({
    label: label.text,
    value,
    x: left,
    y,
    anchor,
    box: { ...box, x: left, width: box.x + box.width - left },
  })
}

function placeText(cell: CellOf<'text'>, box: CardBox, placed: PlacedCard): void {
  const { x, anchor } = anchorOf(cell, box)
  let top = box.y
  for (const line of cell.lines) {
    const y = round(top + (heightOf(line) + CAP_HEIGHT * fontSizeOf(line)) / 2)
    if (cell.look === 'blank' && placed.form)
      placeBlank({ line, x, y, anchor }, { ...box, y: top, height: heightOf(line) }, placed)
    else if (line.length > 0) placed.lines.push({ line, x, y, anchor })
    top += heightOf(line)
  }
  placed.strokes.push(...decoration(cell, box))
}

function placeEntry({ label, value }: CellOf<'entry'>, box: CardBox, placed: PlacedCard): void {
  const line = [strong(value)]
  const y = round(box.y + (box.height + CAP_HEIGHT * fontSizeOf(line)) / 2)
  const place = { x: round(box.x + box.width / 2), y, anchor: 'middle' } as const
  if (placed.form) placed.form.entries.push({ label, value: strong(value), box, ...place })
  else if (value) placed.lines.push({ line, ...place })
  placed.strokes.push(['outline', rectangle(box)])
}

function placeTicks({ strokes, ticks }: { strokes: Stroke[]; ticks: Tick[] }, placed: PlacedCard): void {
  placed.strokes.push(...strokes)
  if (placed.form) placed.form.ticks.push(...ticks)
  else placed.strokes.push(...ticks.filter(({ ticked }) => ticked).flatMap(tickStrokes))
}

function placeCell(cell: Cell, box: CardBox, placed: PlacedCard): void {
  const { x, y, width } = box
  if (cell.kind === 'text') placeText(cell, box, placed)
  else if (cell.kind === 'boxes') placeTicks(placeBoxes(cell, x, y), placed)
  else if (cell.kind === 'marks') placeTicks(placeMarks(cell, x, y), placed)
  else if (cell.kind === 'entry') placeEntry(cell, box, placed)
  else if (cell.kind !== 'stack') placed.pictures.push({ cell, x: round(x), y: round(y) })
  else if (!cell.framed) placeRows(cell.rows, box, placed)
  else {
    placed.strokes.push(['dark', frameStrokes(box)])
    placeRows(cell.rows, { x, y: y + 1, width }, placed, FRAME_INSET)
  }
}

function placeRows(
  rows: readonly CardRow[],
  { x, y, width }: Omit<CardBox, 'height'>,
  placed: PlacedCard,
  inset = 0,
): void {
  let top = y
  for (const { cells, height, rule } of rows) {
    let left = x + inset
    for (const cell of cells) {
      const drop = cell.kind === 'stack' ? 0 : (height - cell.height) / 2
      placeCell(cell, { x: left, y: top + drop, width: cell.width, height: cell.height }, placed)
      left += cell.width
    }
    top += height
    if (rule) placed.strokes.push([rule, across({ x, y: top, width })])
  }
}

export function placeCard({ rows, foot, width, height }: Card, asForm = false): PlacedCard {
  const form = asForm ? { ticks: [], entries: [] } : undefined
  const placed: PlacedCard = { lines: [], strokes: [], pictures: [], form }
  placeRows(rows, { x: 0, y: 0, width }, placed)
  placeRows(foot, { x: 0, y: height - totalHeight(foot), width }, placed)
  return placed
}
