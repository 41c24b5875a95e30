// Lays out the after-action report, over as many sheets as it takes.
import { sum } from '../../figure'
import type { AfterActionReport, ReportTable, SideAccount } from '../../presentation/after-action'
import { headingRows, statStrip } from '../blocks/heading'
import { paginate } from '../typesetting/page-breaks'
import {
  gap,
  lineRows,
  linesCell,
  row,
  space,
  stack,
  textCell,
  totalHeight,
  type Block,
  type CardRow,
  type Cell,
} from '../typesetting/rows'
import { plain, soft, strong, widthOf, wrapText, type Span, type TextLine } from '../typesetting/text'
import { continuedRows, footRows, pageNumber, type Card, type CardSize } from './card'

const KIND = 'After-action report'
const BETWEEN_SIDES = 22
const BETWEEN_TABLES = 9
const BETWEEN_COLUMNS = 10
const LINE_PADDING = 4
const PICTURE = { width: 72, height: 17 }
const PICTURE_GAP = 8
const NAME_WIDTH = 160

function widestOf(lines: readonly TextLine[]): number {
  return lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0)
}

/** Each column has what its longest entry needs, and they share what the names can spare. */
function columnWidths({ columns, lines }: ReportTable, width: number): number[] {
  const needed = columns.map(
    (heading, column) =>
      BETWEEN_COLUMNS +
      widestOf([[soft(heading)], ...lines.map(({ entries }) => [plain(entries[column] ?? '')])]),
  )
  const spare = Math.max(width - NAME_WIDTH - sum(needed), 0)
  return needed.map((least) => least + spare / columns.length)
}

function tableBlock(table: ReportTable, fullWidth: number, above: readonly CardRow[]): Block {
  const indent = table.lines.some(({ figures }) => figures) ? PICTURE.width + PICTURE_GAP : 0
  const width = fullWidth - indent
  const widths = columnWidths(table, width)
  const nameWidth = width - sum(widths)
  const cells = (name: Span, entries: readonly Span[]): Cell[] => [
    textCell(nameWidth, [name]),
    ...entries.map((entry, column) => linesCell(widths[column] ?? 0, [[entry]], 'right')),
  ]
  const headings = cells(soft(table.subject), table.columns.map(soft))
  return {
    name: table.subject,
    head: [...above, row([gap(indent), ...headings], 'light', 2 * LINE_PADDING)],
    rows: table.lines.map(({ name, entries, remark, figures }) => {
      const words = stack(width, [
        space(LINE_PADDING),
        row(cells(strong(name), entries.map(plain))),
        ...(remark ? [row([textCell(width, [soft(remark)])])] : []),
        space(LINE_PADDING),
      ])
      const picture: Cell[] = figures ? [{ kind: 'silhouette', ...PICTURE, figures }, gap(PICTURE_GAP)] : []
      return row([...picture, words], 'light', 0)
    }),
  }
}

function sideHeading({ name, losses, score }: SideAccount, width: number): CardRow[] {
  const total: TextLine = [{ tone: 'figure', text: score }]
  const scoreWidth = widthOf(total) + BETWEEN_COLUMNS
  const room = width - scoreWidth
  const title = wrapText([{ tone: 'figure', text: name }, soft(` ${losses}`)], room)
  return [
    space(BETWEEN_SIDES),
    row([linesCell(room, title), linesCell(scoreWidth, [total], 'right')], 'heavy', 5),
  ]
}

/** The side's heading belongs to its first table, and so stands again on each page that its ships run on to. */
function sideBlocks(side: SideAccount, width: number): Block[] {
  const { tables, scoredFor } = side
  return [
    ...tables.map((table, index) =>
      tableBlock(table, width, index === 0 ? sideHeading(side, width) : [space(BETWEEN_TABLES)]),
    ),
    {
      name: 'score',
      head: [space(BETWEEN_TABLES)],
      rows: scoredFor ? lineRows(width, wrapText([soft(scoredFor)], width)) : [],
    },
  ]
}

export function layOutBattleReport(
  { title, outcome, terms, sides }: AfterActionReport,
  { width, height }: CardSize,
): Card[] {
  const opening = [
    ...headingRows(title, [[strong(KIND)]], width),
    ...statStrip(terms, width),
    space(BETWEEN_TABLES * 2),
    ...lineRows(width, wrapText([{ tone: 'subtitle', text: outcome }], width)),
  ]
  const accounts = sides.map((side) => ({ name: side.name, blocks: sideBlocks(side, width) }))
  const blocks = [{ name: 'heading', head: [], rows: opening }, ...accounts.flatMap(({ blocks }) => blocks)]
  const foot = (page?: string): CardRow[] => footRows(width, ['after-action report'], page)
  const pages = paginate(blocks, height - totalHeight(foot()), continuedRows(title, width))
  return pages.map((rows, index) => ({
    label: `${KIND} of ${title}`,
    bookmarks: accounts
      .filter(({ blocks: [ships] }) => rows.some((placed) => placed === ships?.rows[0]))
      .map(({ name }) => [name]),
    width,
    height,
    scale: 1,
    rows,
    foot: foot(pageNumber(index, pages.length)),
  }))
}
