// A table with a line for each of a list of things, whose heads stand again on each page that it runs on to.
import { sum } from '../../figure'
import { row, textCell, type Block, type CardRow } from '../typesetting/rows'
import { soft, type TextLine } from '../typesetting/text'

export interface ListColumn<Item> {
  readonly head: string
  /** Of the table's width. */
  readonly share: number
  readonly words: (item: Item) => TextLine
  readonly look?: 'right'
}

const PADDING = 5

export function listRow<Column extends Pick<ListColumn<never>, 'share' | 'look'>>(
  columns: readonly Column[],
  width: number,
  wordsOf: (column: Column) => TextLine,
  rule: CardRow['rule'] = 'light',
): CardRow {
  const shares = sum(columns.map(({ share }) => share))
  return row(
    columns.map((column) => textCell((width * column.share) / shares, wordsOf(column), column.look)),
    rule,
    PADDING,
  )
}

export function listTable<Item>(
  title: readonly CardRow[],
  items: readonly Item[],
  columns: readonly ListColumn<Item>[],
  width: number,
): Block {
  return {
    name: 'list',
    head: [...title, listRow(columns, width, ({ head }) => [soft(head)])],
    rows: items.map((item) => listRow(columns, width, ({ words }) => words(item))),
  }
}
