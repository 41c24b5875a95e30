// Gives everything on a card its place.
import type { Card } from '../layout/card'
import { FRAME_INSET, totalHeight, type Cell, type CellOf, type CardRow } from '../typesetting/rows'
import { heightOf, fontSizeOf, strong, type TextLine } from '../typesetting/text'
import {
  across,
  boxStrokes,
  down,
  frameStrokes,
  markStrokes,
  rectangle,
  round,
  type CardBox,
  type Stroke,
} from './strokes'

export interface PlacedLine {
  readonly line: TextLine
  readonly x: number
  /** Of the baseline. */
  readonly y: number
  readonly anchor: 'start' | 'middle' | 'end'
}

export interface PlacedPicture {
  readonly cell: CellOf<'icon'> | CellOf<'arcs'> | CellOf<'cutaway'> | CellOf<'silhouette'>
  readonly x: number
  readonly y: number
}

interface PlacedCard {
  readonly lines: PlacedLine[]
  readonly strokes: Stroke[]
  readonly pictures: PlacedPicture[]
}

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
  if (look === 'alarm') return { x: round(x + width / 2), anchor: 'middle' }
  return { x: round(look === 'divided' && x > 0 ? x + DIVIDER_GAP : x), anchor: 'start' }
}

function placeText(cell: CellOf<'text'>, box: CardBox, placed: PlacedCard): void {
  const { x, anchor } = anchorOf(cell, box)
  let top = box.y
  for (const line of cell.lines) {
    const y = round(top + (heightOf(line) + CAP_HEIGHT * fontSizeOf(line)) / 2)
    if (line.length > 0) placed.lines.push({ line, x, y, anchor })
    top += heightOf(line)
  }
  placed.strokes.push(...decoration(cell, box))
}

function placeEntry({ value }: CellOf<'entry'>, box: CardBox, placed: PlacedCard): void {
  const line = [strong(value)]
  const y = round(box.y + (box.height + CAP_HEIGHT * fontSizeOf(line)) / 2)
  if (value) placed.lines.push({ line, x: round(box.x + box.width / 2), y, anchor: 'middle' })
  placed.strokes.push(['outline', rectangle(box)])
}

function placeCell(cell: Cell, box: CardBox, placed: PlacedCard): void {
  const { x, y, width } = box
  if (cell.kind === 'text') placeText(cell, box, placed)
  else if (cell.kind === 'boxes') placed.strokes.push(...boxStrokes(cell, x, y))
  else if (cell.kind === 'marks') placed.strokes.push(...markStrokes(cell, x, y))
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

export function placeCard({ rows, foot, width, height }: Card): PlacedCard {
  const placed: PlacedCard = { lines: [], strokes: [], pictures: [] }
  placeRows(rows, { x: 0, y: 0, width }, placed)
  placeRows(foot, { x: 0, y: height - totalHeight(foot), width }, placed)
  return placed
}
