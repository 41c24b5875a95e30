import { problemsOf, type Assessment } from '../../design/assessment'
import { titleOf } from '../../design/design'
import { sum } from '../../figure'
import { STATUSES } from '../../fleet/fleet'
import { describeHull, type Stat } from '../../presentation/stat-line'
import { counted } from '../../words'
import { NARROW } from '../density'
import { flowCell, gap, linesCell, row, space, textCell, type Cell, type CardRow } from '../typesetting/rows'
import { plain, soft, strong, widthOf, wrapText, type TextLine, type Span } from '../typesetting/text'
import type { CardSubject } from '../subject'

const CAPTAIN_WIDTH = 150
const SCORE_WIDTH = 80
const NAME_GAP = 12
const STAT_PADDING = 14

/** The largest type in which a name takes one line; failing that, as few as may be. */
function nameSpan(text: string, width: number): Span {
  const tones =
    width < NARROW ? (['subtitle', 'figure'] as const) : (['title', 'subtitle', 'figure'] as const)
  const tone = tones.find((tone) => widthOf([{ tone, text }]) <= width)
  return { tone: tone ?? 'heading', text }
}

/** The name, with the facts beside it if they fit and otherwise below. `fields` stand at the right. */
export function headingRows(
  name: string,
  facts: readonly TextLine[],
  width: number,
  fields: readonly Cell[] = [],
): CardRow[] {
  const title = [nameSpan(name, width)]
  const room = width - sum(fields.map((field) => field.width))
  const nameWidth = widthOf(title) + NAME_GAP
  if (facts.every((line) => widthOf(line) <= room - nameWidth)) {
    return [row([linesCell(nameWidth, [title]), linesCell(room - nameWidth, facts), ...fields], 'heavy')]
  }
  return [
    row([linesCell(width, wrapText(title, width))]),
    row([flowCell(room, facts), ...fields], 'heavy', 5),
  ]
}

export function shipHeading({ ship, assessment, fleet }: CardSubject, width: number): CardRow[] {
  const { design } = assessment
  const captain = [soft('Captain'), plain(ship.captain)]
  const score = [soft('Crew score'), plain(fleet ? String(ship.crewScore) : '')]
  const hasFields = width >= NARROW && widthOf(captain) <= CAPTAIN_WIDTH
  const className = fleet ? `${titleOf(design)} class` : design.class
  const others = fleet
    ? [design.class, ship.hullNumber, ship.squadron, ship.status === 'active' ? '' : STATUSES[ship.status]]
    : []
  const identity = [strong(className), plain(others.flatMap((text) => (text ? `· ${text}` : [])).join(' '))]
  const crew = hasFields || !fleet ? [] : [[...(ship.captain ? captain : []), ...score]]
  const facts = [...(className ? [identity] : []), [plain(describeHull(assessment))], ...crew]
  const fields = [
    linesCell(CAPTAIN_WIDTH, [captain], 'blank'),
    gap(8),
    linesCell(SCORE_WIDTH, [score], 'blank'),
  ]
  return headingRows(titleOf(ship), facts, width, hasFields ? fields : [])
}

export function illegalBanner(assessment: Assessment, width: number): CardRow[] {
  const errors = problemsOf(assessment, 'error')
  if (errors.length === 0) return []
  const words = [strong('NOT A LEGAL DESIGN'), plain(counted(errors.length, 'error'))]
  return [space(2), row([textCell(width, words, 'alarm')], undefined, 5)]
}

/** Figures in large type, over as few rows as hold them. */
export function statStrip(stats: readonly Stat[], width: number): CardRow[] {
  const tone = width < NARROW ? 'heading' : 'figure'
  const cells = stats.map(({ label, text }) => {
    const lines: TextLine[] = [[soft(label)], ...wrapText([{ tone, text }], width - STAT_PADDING)]
    return linesCell(Math.max(...lines.map(widthOf)) + STAT_PADDING, lines, 'divided')
  })
  const widthOfAll = (some: readonly Cell[]): number => sum(some.map((cell) => cell.width))
  const rows: Cell[][] = []
  for (const cell of cells) {
    const last = rows.at(-1)
    if (last && widthOfAll([...last, cell]) <= width) last.push(cell)
    else rows.push([cell])
  }
  return [
    space(2),
    ...rows.map((inRow, index) => {
      const spare = (width - widthOfAll(inRow)) / inRow.length
      const spread = inRow.map((cell) => ({ ...cell, width: cell.width + spare }))
      return row(spread, index === rows.length - 1 ? 'dark' : 'light', 5)
    }),
  ]
}
