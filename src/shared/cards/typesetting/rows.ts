// A card is rows of cells, as plain data with every size in pixels.
import type { Figures } from '../../design/figures'
import { sum } from '../../figure'
import type { Condition, SystemState } from '../../ship/condition'
import type { Glyph } from '../../rules/glyphs'
import type { Arc } from '../../rules/weapon'
import { flow, heightOf, soft, widthOf, wrapText, type TextLine } from './text'

interface Contents {
  text: { lines: readonly TextLine[]; look?: 'right' | 'divided' | 'blank' | 'alarm' }
  stack: { rows: readonly CardRow[]; framed: boolean }
  /** `marked` boxes are crossed off from the left, the last perhaps in part. */
  boxes: { count: number; marked: number; pitch: number; flush: 'left' | 'right' }
  /** A box to write a number in, such as the HP that are left. `value` is printed in it, and may be empty. */
  entry: { label: string; value: string }
  icon: { glyph: Glyph | null }
  /** A circle for disabled and a square for destroyed. */
  marks: { shown: readonly SystemState[]; state?: SystemState }
  arcs: { letters: Readonly<Record<Arc, readonly string[]>> }
  cutaway: { figures: Figures; damage: Condition['systems'] }
  silhouette: { figures: Figures }
}

export type CellOf<Kind extends keyof Contents> = Readonly<
  { kind: Kind; width: number; height: number } & Contents[Kind]
>
export type Cell = { [Kind in keyof Contents]: CellOf<Kind> }[keyof Contents]

export interface CardRow {
  readonly cells: readonly Cell[]
  readonly height: number
  /** The line under it. */
  readonly rule?: 'light' | 'dark' | 'heavy'
}

/** Rows that belong together. If they run on to another page, the head is printed again. */
export interface Block {
  /** As in "No room for the weapons". */
  readonly name: string
  readonly head: readonly CardRow[]
  readonly rows: readonly CardRow[]
}

const RULE_PADDING = 3.5
const CELL_GUTTER = 4
export const FRAME_INSET = 6
export const BLOCK_GAP = 7
export const COLUMN_GAP = 14

export function totalHeight(rows: readonly CardRow[]): number {
  return rows.reduce((total, { height }) => total + height, 0)
}

export function linesCell(width: number, lines: readonly TextLine[], look?: Contents['text']['look']): Cell {
  return { kind: 'text', width, height: sum(lines.map(heightOf)), lines, look }
}

export function textCell(width: number, spans: TextLine, look?: Contents['text']['look']): Cell {
  return linesCell(width, wrapText(spans, width - CELL_GUTTER), look)
}

export function flowCell(width: number, phrases: readonly TextLine[]): Cell {
  return linesCell(width, flow(phrases, width - CELL_GUTTER))
}

export function gap(width: number): Cell {
  return linesCell(width, [])
}

export function stack(width: number, rows: readonly CardRow[], framed = false): Cell {
  return { kind: 'stack', width, height: totalHeight(rows) + (framed ? 2 : 0), rows, framed }
}

export function row(
  cells: readonly Cell[],
  rule?: CardRow['rule'],
  padding = rule ? RULE_PADDING : 0,
): CardRow {
  return { cells, height: Math.ceil(Math.max(0, ...cells.map(({ height }) => height)) + padding), rule }
}

export function space(height: number, rule?: CardRow['rule']): CardRow {
  return row([], rule, height)
}

/** A row for each line, so that a page can end after any of them. */
export function lineRows(width: number, lines: readonly TextLine[]): CardRow[] {
  return lines.map((line) => row([linesCell(width, [line])]))
}

export function titleRows(width: number, title: string, hint = ''): CardRow[] {
  const spans = [{ tone: 'heading', text: title } as const, soft(hint && ` ${hint}`)]
  return [space(BLOCK_GAP), row([textCell(width, spans)], 'dark', 2), space(2)]
}

/** The first column takes what the others leave, and those are set flush right. */
export function table(width: number, lines: readonly (readonly TextLine[])[]): CardRow[] {
  const widths = (lines[0] ?? [])
    .slice(1)
    .map((_, column) => Math.max(...lines.map((cells) => widthOf(cells[column + 1] ?? []))) + 2 * CELL_GUTTER)
  return lines.map(([first = [], ...rest]) => {
    const others = widths.map((cellWidth, column) => textCell(cellWidth, rest[column] ?? [], 'right'))
    return row([textCell(width - sum(widths), first), ...others], 'light')
  })
}

export function sideBySide(cells: readonly Cell[], between = COLUMN_GAP): CardRow {
  return row(cells.flatMap((cell) => [gap(between), cell]).slice(1))
}

export function columnWidth(width: number, columns: number, between = COLUMN_GAP): number {
  return Math.floor((width - between * (columns - 1)) / columns)
}

export function rowsOfBlocks(blocks: readonly Block[]): CardRow[] {
  return blocks.flatMap(({ head, rows }) => (rows.length > 0 ? [...head, ...rows] : []))
}
