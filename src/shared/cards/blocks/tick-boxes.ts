// Rows of boxes to cross off.
import { formatExact, formatNumber } from '../../words'
import { NARROW } from '../density'
import { gap, row, textCell, type Cell, type CardRow } from '../typesetting/rows'
import { soft, strong, type TextLine } from '../typesetting/text'

const BOX = { height: 11, widest: 13, narrowest: 9.5 }
const [START_WIDTH, END_WIDTH, NOTE_WIDTH] = [42, 52, 190]
const STEPS = [1, 2, 2.5, 5]

/** What one box stands for: a round number, and if possible one that leaves nothing over. */
export function unitFor(total: number, mostBoxes: number): number {
  const power = Math.floor(Math.log10(Math.max(total / mostBoxes, 1)))
  const units = [power, power + 1]
    .flatMap((exponent) => STEPS.map((step) => step * 10 ** exponent))
    .filter((unit) => Number.isInteger(unit) && total / unit <= mostBoxes)
  return units.slice(0, 2).find((unit) => total % unit === 0) ?? Math.min(...units)
}

export function mostBoxesIn(width: number, limit = 40): number {
  return Math.min(Math.floor(width / BOX.narrowest / 5) * 5, limit)
}

/** `inFullRow` sets the size of a box, so that a short row lines up with those below it. */
export function boxes(width: number, count: number, marked: number, inFullRow = count, stretch = 1): Cell {
  const pitch = Math.min(width / inFullRow, BOX.widest * stretch)
  const flush = count < inFullRow ? 'right' : 'left'
  return {
    kind: 'boxes',
    width: pitch * inFullRow,
    height: BOX.height,
    count,
    marked: Math.min(Math.max(marked, 0), count),
    pitch,
    flush,
  }
}

export function longTrackRow(start: string, cell: Cell, end: string, note: TextLine): CardRow {
  const cells = [
    textCell(START_WIDTH, [soft(start)], 'right'),
    gap(5),
    cell,
    textCell(END_WIDTH, [strong(end)], 'right'),
  ]
  return row([...cells, gap(8), textCell(NOTE_WIDTH, note)], undefined, 2)
}

export function longBoxesWidth(width: number): number {
  return width - START_WIDTH - END_WIDTH - NOTE_WIDTH - 13
}

/** The widths of a one-row track's label and boxes. */
export function shortTrackWidths(width: number): [label: number, boxes: number] {
  return width < NARROW ? [118, width - 185] : [190, width - 305]
}

export function shortTrackRow(width: number, label: TextLine, cell: Cell, note: TextLine): CardRow {
  const [labelWidth] = shortTrackWidths(width)
  return row(
    [textCell(labelWidth, label), cell, gap(5), textCell(width - labelWidth - cell.width - 5, note)],
    undefined,
    2,
  )
}

/** A whole supply on one row. */
export function shortTrack(width: number, label: TextLine, total: number, left: number): CardRow {
  const [, room] = shortTrackWidths(width)
  const unit = unitFor(total, mostBoxesIn(room))
  const count = Math.ceil(total / unit)
  const note = [strong(left < total ? `${formatNumber(left)} left` : ''), soft(`${formatExact(unit)} a box`)]
  return shortTrackRow(width, label, boxes(room, count, left < total ? count - left / unit : 0), note)
}
