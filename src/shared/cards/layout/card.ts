import { lineRows, linesCell, row, space, titleRows, totalHeight, type CardRow } from '../typesetting/rows'
import { soft, strong, wrapText } from '../typesetting/text'

export interface CardSize {
  readonly width: number
  readonly height: number
}

/** All that is printed on one card or sheet. It is laid out at its own size, then scaled into its place. */
export interface Card extends CardSize {
  readonly label: string
  /** What a PDF's outline lists for it, each as its path from the top: a squadron and then a ship. */
  readonly bookmarks: readonly (readonly string[])[]
  readonly scale: number
  readonly rows: readonly CardRow[]
  readonly foot: readonly CardRow[]
}

const WRITING_LINE = 20
const PAGE_NUMBER_WIDTH = 70

export function unscaled({ width, height }: CardSize, scale: number): CardSize {
  return { width: Math.floor(width / scale), height: Math.floor(height / scale) }
}

export function footRows(width: number, words: readonly string[], page = ''): CardRow[] {
  const room = width - PAGE_NUMBER_WIDTH
  const lines = wrapText([strong('Fleetwright'), soft(words.filter(Boolean).join(' · '))], room)
  return [space(5), row([linesCell(room, lines), linesCell(PAGE_NUMBER_WIDTH, [[soft(page)]], 'right')])]
}

export function pageNumber(index: number, count: number): string {
  return `Page ${index + 1} of ${count}`
}

export function continuedRows(name: string, width: number): CardRow[] {
  return [
    ...lineRows(width, wrapText([{ tone: 'figure', text: name }, soft('continued')], width)),
    space(4, 'heavy'),
  ]
}

/** Ruled lines to write on, as many as the height holds. */
export function writingLines(height: number, width: number, titled: boolean): CardRow[] {
  const head = titled ? titleRows(width, 'Notes') : []
  const count = Math.floor((height - totalHeight(head)) / WRITING_LINE)
  return count > 0 ? [...head, ...Array<CardRow>(count).fill(space(WRITING_LINE, 'light'))] : []
}
