// A card is rows of cells, as plain data with every size in pixels.
import type { Figures } from '../../design/figures'
import type { MarkupElement } from '../../drawing/markup'
import { sum } from '../../figure'
import { inBatches } from '../../grouped-by'
import type { Condition, SystemState } from '../../ship/condition'
import type { Glyph } from '../../rules/glyphs'
import type { Arc } from '../../rules/weapon'
import { flow, heightOf, plain, soft, strong, widthOf, wrapText, type TextLine } from './text'

interface Contents {
  text: { lines: readonly TextLine[]; look?: 'right' | 'centre' | 'divided' | 'blank' | 'alarm' }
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
  token: { figures: Figures; colour: string }
  map: { svg: MarkupElement }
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

const RULE_PADDING = 3
const TIGHT_PADDING = 1.4
export const CELL_GUTTER = 4
export const FRAME_INSET = 6
export const BLOCK_GAP = 6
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

export function paragraph(width: number, words: TextLine): CardRow[] {
  return words.length > 0 ? lineRows(width, wrapText(words, width)) : []
}

export function titleRows(width: number, title: string, hint = ''): CardRow[] {
  const spans = [{ tone: 'heading', text: title } as const, soft(hint && ` ${hint}`)]
  return [space(BLOCK_GAP), row([textCell(width, spans)], 'dark', 2), space(2)]
}

/**
 * The first column is set flush left and the others flush right, each as wide as its text and a share of what is
 * spare. Where they cannot all be that wide, they wrap.
 */
export function table(width: number, lines: readonly (readonly TextLine[])[], padding?: number): CardRow[] {
  const [first = 0, ...others] = (lines[0] ?? []).map(
    (_, column) => Math.max(...lines.map((cells) => widthOf(cells[column] ?? []))) + CELL_GUTTER + 1,
  )
  const spare = (width - first - sum(others)) / (others.length + 1)
  const squeeze = Math.min((width - Math.min(first, width / 4)) / sum(others), 1)
  const widths = others.map((natural) => natural * squeeze + Math.max(spare, 0))
  return lines.map(([label = [], ...rest]) => {
    const figures = widths.map((cellWidth, column) => textCell(cellWidth, rest[column] ?? [], 'right'))
    return row([textCell(width - sum(widths), label), ...figures], 'light', padding)
  })
}

/** A table of plain words under a row of heads. */
export function gridRows(width: number, [heads = [], ...lines]: readonly (readonly string[])[]): CardRow[] {
  const cells = [heads.map((text) => [soft(text)]), ...lines.map((line) => line.map((text) => [plain(text)]))]
  return table(width, cells, TIGHT_PADDING)
}

/** Two rows in which to look a figure up: what is known above, and the answer below. Sooner than break a figure, it goes on in two more. */
export function lookupRows(
  width: number,
  [known, answer]: readonly [string, string],
  columns: readonly (readonly [string, string])[],
): CardRow[] {
  const cells = [
    [known, ...columns.map(([above]) => above)].map((text) => [soft(text)]),
    [[soft(answer)], ...columns.map(([, below]) => [strong(below)])],
  ]
  const rows = table(width, cells, TIGHT_PADDING)
  const isBroken = rows.some(({ cells: [, ...figures] }) =>
    figures.some((cell) => cell.kind === 'text' && cell.lines.length > 1),
  )
  if (!isBroken || columns.length < 2) return [...rows, space(2)]
  return inBatches(columns, Math.ceil(columns.length / 2)).flatMap((half) =>
    lookupRows(width, [known, answer], half),
  )
}

export function sideBySide(cells: readonly Cell[], between = COLUMN_GAP): CardRow {
  return row(cells.flatMap((cell) => [gap(between), cell]).slice(1))
}

/** Cells in order, on as few rows as hold them. */
export function packed<Item extends { readonly width: number }>(
  cells: readonly Item[],
  width: number,
  between = 0,
): Item[][] {
  const rows: Item[][] = []
  let room = -Infinity
  for (const cell of cells) {
    if (cell.width > room) {
      rows.push([])
      room = width
    }
    rows.at(-1)?.push(cell)
    room -= cell.width + between
  }
  return rows
}

/** As wide as its text. */
export function wordsCell(words: TextLine, after = 0): Cell {
  return linesCell(Math.ceil(widthOf(words)) + after, [words])
}

export function columnWidth(width: number, columns: number, between = COLUMN_GAP): number {
  return Math.floor((width - between * (columns - 1)) / columns)
}

export function rowsOfBlocks(blocks: readonly Block[]): CardRow[] {
  return blocks.flatMap(({ head, rows }) => (rows.length > 0 ? [...head, ...rows] : []))
}
