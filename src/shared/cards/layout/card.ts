import { titleOf } from '../../design/design'
import type { Fleet } from '../../fleet/fleet'
import type { Audience } from '../options'
import type { CardSubject } from '../subject'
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

const WRITING_LINE = 19
const CONTINUED_WIDTH = 60
const PAGE_NUMBER_WIDTH = 70

export function unscaled({ width, height }: CardSize, scale: number): CardSize {
  return { width: Math.floor(width / scale), height: Math.floor(height / scale) }
}

export function footRows(width: number, words: readonly string[], page = ''): CardRow[] {
  const room = width - (page ? PAGE_NUMBER_WIDTH : 0)
  const lines = wrapText([strong('Fleetwright'), soft(words.filter(Boolean).join(' · '))], room)
  return [space(3), row([linesCell(room, lines), linesCell(width - room, [[soft(page)]], 'right')])]
}

export function pageNumber(index: number, count: number): string {
  return `Page ${index + 1} of ${count}`
}

/** The start of the name is enough, so that a long one leaves room for what runs on. */
export function continuedRows(name: string, width: number): CardRow[] {
  const [start = [], ...rest] = wrapText([{ tone: 'figure', text: name }], width - CONTINUED_WIDTH)
  return [
    ...lineRows(width, [[...start, soft(rest.length > 0 ? '… continued' : 'continued')]]),
    space(4, 'heavy'),
  ]
}

/** Ruled lines to write on, as many as the height holds. */
export function writingLines(height: number, width: number, titled: boolean): CardRow[] {
  const head = titled ? titleRows(width, 'Notes') : []
  const count = Math.floor((height - totalHeight(head)) / WRITING_LINE)
  return count > 0 ? [...head, ...Array<CardRow>(count).fill(space(WRITING_LINE, 'light'))] : []
}

/** What a card's foot says that it is. */
export function aboutCard(kind: string, fleet: Fleet | null, audience: Audience): string[] {
  return [kind, fleet?.name ?? '', fleet && audience === 'gm' ? 'GM’s copy' : '']
}

export function bookmarkOf({ ship }: CardSubject): string[] {
  return [ship.squadron, titleOf(ship)].filter(Boolean)
}
