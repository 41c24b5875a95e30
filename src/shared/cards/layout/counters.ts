// Square counters to cut out for a paper map, an inch across.
import { FLEET_COLOURS } from '../../fleet/fleet'
import { inBatches } from '../../grouped-by'
import { formatSm } from '../../words'
import type { CardSubject } from '../subject'
import { lettersOf } from '../typesetting/letters'
import {
  FRAME_INSET,
  linesCell,
  row,
  sideBySide,
  space,
  stack,
  titleRows,
  totalHeight,
  type Cell,
} from '../typesetting/rows'
import { soft, strong, TEXT_STYLES, widthOf, wrapText, type TextLine } from '../typesetting/text'
import { footRows, type Card, type CardSize } from './card'

const SIDE = 96
const BETWEEN = 4
const NAME_LINES = 2
const GREY = '#999'
const INSIDE = SIDE - 2 * FRAME_INSET

export interface Counter {
  readonly name: string
  readonly subject: CardSubject
  /** A contact's counter does not wear its fleet's colour. */
  readonly isAnonymous: boolean
}

/** A name too long for its counter keeps its end, which is what tells sister ships apart. */
function nameLines(name: string): TextLine[] {
  const lines = wrapText([strong(name)], INSIDE)
  if (lines.length <= NAME_LINES) return lines
  const letters = lettersOf(name)
  const ends = letters.slice(-INSIDE).map((_, index, all) => [strong(`…${all.slice(index).join('')}`)])
  return [lines[0] ?? [], ends.find((end) => widthOf(end) <= INSIDE) ?? []]
}

function counterCell({ name, subject: { assessment, fleet }, isAnonymous }: Counter): Cell {
  const nameHeight = NAME_LINES * TEXT_STYLES.strong.leading
  const colour = isAnonymous ? GREY : (fleet?.colour ?? FLEET_COLOURS[0])
  const token: Cell = {
    kind: 'token',
    width: INSIDE,
    height: SIDE - 6 - Math.ceil(nameHeight),
    figures: assessment,
    colour,
  }
  const lines = nameLines(name)
  const size = lines.length < NAME_LINES ? [[soft(formatSm(assessment.design.sm))]] : []
  return stack(
    SIDE,
    [space(3), row([token]), row([linesCell(INSIDE, [...lines, ...size], 'centre')]), space(1)],
    true,
  )
}

const FOR_ALL = { label: 'Counters', hint: 'Cut them out. The arrow is the bow.', about: ['counters'] }

export function* layOutCounters(
  counters: readonly Counter[],
  { width, height }: CardSize,
  { label, hint, about } = FOR_ALL,
): Generator<Card> {
  const head = [...titleRows(width, label, hint), space(BETWEEN)]
  const foot = footRows(width, about)
  const across = Math.floor((width + BETWEEN) / (SIDE + BETWEEN))
  const down = Math.floor((height - totalHeight([...head, ...foot])) / (SIDE + BETWEEN))
  for (const [index, onPage] of inBatches(counters, across * down).entries()) {
    const rows = inBatches(onPage, across).flatMap((inRow) => [
      sideBySide(inRow.map(counterCell), BETWEEN),
      space(BETWEEN),
    ])
    yield {
      label,
      bookmarks: index === 0 ? [[label]] : [],
      width,
      height,
      scale: 1,
      rows: [...head, ...rows],
      foot,
    }
  }
}
