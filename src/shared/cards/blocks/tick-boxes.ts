// Rows of boxes to cross off, and boxes to write a count in.
import { sum } from '../../figure'
import { required } from '../../required'
import { formatExact, formatNumber } from '../../words'
import { gap, row, stack, textCell, wordsCell, type Cell, type CardRow } from '../typesetting/rows'
import { plain, soft, strong, widthOf } from '../typesetting/text'

const BOX = { height: 10, widest: 12, narrowest: 8.5 }
const ENTRY = { least: 30, padding: 10, height: 12 }
const STEPS = [1, 2, 2.5, 5]
const MOST_LABEL_SHARE = 0.34
const UNIT_WIDTH = 52

/** Something that a ship spends or loses. */
export interface TrackedAmount {
  readonly label: string
  readonly total: number
  readonly left: number
  /** What follows an amount of it, if it is not simply counted. Such a supply can be spent in fractions. */
  readonly unit?: string
}

/** What one box stands for: a round number, and if possible one that leaves nothing over. */
export function unitFor(total: number, mostBoxes: number, inFractions = false): number {
  const power = Math.floor(Math.log10(inFractions ? total / mostBoxes : Math.max(total / mostBoxes, 1)))
  const units = [power, power + 1]
    .flatMap((exponent) => STEPS.map((step) => step * 10 ** exponent))
    .filter((unit) => (Number.isInteger(unit) || (inFractions && unit < 1)) && total / unit <= mostBoxes)
  return units.slice(0, 2).find((unit) => total % unit === 0) ?? Math.min(...units)
}

export function mostBoxesIn(width: number, limit = 40): number {
  return Math.max(Math.min(Math.floor(width / BOX.narrowest / 5) * 5, limit), 5)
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

/** A box for what is left, and the whole beside it. The box is empty while none has been spent. */
function countCells({ label, total, left, unit }: TrackedAmount): Cell[] {
  const value = left < total ? formatNumber(left) : ''
  const width = Math.max(
    Math.ceil(widthOf([plain(value || formatNumber(total))])) + ENTRY.padding,
    ENTRY.least,
  )
  return [
    { kind: 'entry', width, height: ENTRY.height, label: `${label} left`, value },
    gap(3),
    wordsCell([plain(`left of ${[formatNumber(total), unit].filter(Boolean).join(' ')}`)]),
  ]
}

function together(cells: readonly Cell[]): Cell {
  return stack(sum(cells.map(({ width }) => width)), [row(cells, undefined, 2)])
}

/** A supply with no boxes to cross off, as wide as its words. */
export function countCell(supply: TrackedAmount, mostWidth: number): Cell {
  const count = countCells(supply)
  const label = [strong(supply.label)]
  const room = mostWidth - sum(count.map(({ width }) => width))
  return together([textCell(Math.min(Math.ceil(widthOf(label)) + 5, room), label), ...count])
}

/** Each supply on one row, with their boxes and counts in line. */
export function shortTracks(supplies: readonly TrackedAmount[], width: number): CardRow[] {
  const counts = supplies.map((supply) => together(countCells(supply)))
  const widest = Math.max(...supplies.map(({ label }) => widthOf([strong(label)])))
  const labelWidth = Math.min(Math.ceil(widest) + 8, width * MOST_LABEL_SHARE)
  const room = width - labelWidth - UNIT_WIDTH - Math.max(...counts.map((count) => count.width))
  return supplies.map(({ label, total, left, unit }, index) => {
    const each = unitFor(total, mostBoxesIn(room), unit !== undefined)
    const shown = Math.ceil(total / each)
    const track = boxes(room, shown, left < total ? shown - left / each : 0)
    return row([
      textCell(labelWidth, [strong(label)]),
      track,
      gap(4),
      textCell(UNIT_WIDTH - 4 + room - track.width, [soft(`${formatExact(each)} a box`)]),
      required(counts[index]),
    ])
  })
}

/** The boxes of a small craft's HP, each of which is then what disables a system. */
export const CRAFT_HP_BOXES = 10

export function hpBoxes({ total, left }: TrackedAmount): Cell {
  return boxes(CRAFT_HP_BOXES * BOX.narrowest, CRAFT_HP_BOXES, (CRAFT_HP_BOXES * (total - left)) / total)
}
