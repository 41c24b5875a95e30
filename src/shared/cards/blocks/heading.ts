import { problemsOf, type Assessment } from '../../design/assessment'
import { titleOf } from '../../design/design'
import { sum } from '../../figure'
import { lossOf } from '../../fleet/assessed-ships'
import { carrierOf } from '../../fleet/carried-craft'
import { STATUSES } from '../../fleet/fleet'
import { describeHull, type Stat } from '../../presentation/stat-line'
import { counted, formatSm } from '../../words'
import { NARROW } from '../density'
import {
  flowCell,
  gap,
  lineRows,
  linesCell,
  packed,
  row,
  space,
  textCell,
  type Cell,
  type CardRow,
} from '../typesetting/rows'
import { flow, plain, soft, strong, widthOf, wrapText, type TextLine, type Span } from '../typesetting/text'
import type { CardSubject } from '../subject'

const CAPTAIN_WIDTH = 150
const SCORE_WIDTH = 80
const NAME_GAP = 12
const STAT_PADDING = 12

const NAME_TONES = ['title', 'subtitle', 'figure'] as const

type NameTone = (typeof NAME_TONES)[number]

/** The largest type in which a name takes one line; failing that, as few as may be. */
function nameSpan(text: string, width: number, largest: NameTone): Span {
  const tone = NAME_TONES.slice(NAME_TONES.indexOf(largest)).find(
    (tone) => widthOf([{ tone, text }]) <= width,
  )
  return { tone: tone ?? 'heading', text }
}

/** The name, with the facts beside it if they fit and otherwise below. `fields` stand at the right. */
export function headingRows(
  name: string,
  facts: readonly TextLine[],
  width: number,
  fields: readonly Cell[] = [],
  largest: NameTone = width < NARROW ? 'subtitle' : 'title',
): CardRow[] {
  const title = [nameSpan(name, width, largest)]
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

/** Where a ship stands in its fleet: "HG-01", "First Picket", "aboard Rookery". */
export function postingOf({ ship, fleet }: CardSubject): string[] {
  const carrier = fleet && carrierOf(fleet, ship)
  return [ship.squadron, carrier ? `aboard ${titleOf(carrier)}` : '']
}

export function classLine(className: string, facts: readonly string[]): TextLine {
  return [strong(className), plain(facts.flatMap((text) => (text ? `· ${text}` : [])).join(' '))]
}

export function statusOf(subject: CardSubject): string {
  const status = lossOf(subject) ?? subject.ship.status
  return status === 'active' ? '' : STATUSES[status]
}

export function shipHeading(subject: CardSubject, width: number, isSheet: boolean): CardRow[] {
  const { ship, assessment, fleet, contact } = subject
  const { design } = assessment
  const captain = [soft('Captain'), plain(ship.captain)]
  const score = [soft('Crew score'), plain(fleet ? String(ship.crewScore) : '')]
  const hasFields = width >= NARROW && widthOf(captain) <= CAPTAIN_WIDTH
  const className = fleet && ship.name !== design.name ? `${titleOf(design)} class` : design.class
  const others = [
    design.class,
    ship.hullNumber,
    ...postingOf(subject),
    statusOf(subject),
    contact ? `contact ${contact}` : '',
  ]
  const identity = classLine(className, fleet ? others : [])
  const crew = hasFields || !fleet ? [] : [...(ship.captain ? captain : []), ...score]
  const hull = [plain(describeHull(assessment))]
  // A narrow card has two lines beside the name, and its crew matter more than its tons.
  const last = width < NARROW && fleet ? [[plain(`${formatSm(design.sm)} ·`), ...crew]] : [hull, crew]
  const facts = [...(className ? [identity] : []), ...last].filter((line) => line.length > 0)
  const fields = [
    linesCell(CAPTAIN_WIDTH, [captain], 'blank'),
    gap(8),
    linesCell(SCORE_WIDTH, [score], 'blank'),
  ]
  return headingRows(titleOf(ship), facts, width, hasFields ? fields : [], isSheet ? 'title' : 'subtitle')
}

function banner(words: TextLine, width: number): CardRow[] {
  return [space(2), row([textCell(width, words, 'alarm')], undefined, 5)]
}

export function illegalBanner(assessment: Assessment, width: number): CardRow[] {
  const errors = problemsOf(assessment, 'error').length
  return errors > 0 ? banner([strong('NOT A LEGAL DESIGN'), plain(counted(errors, 'error'))], width) : []
}

export function lossBanner(subject: CardSubject, width: number): CardRow[] {
  const loss = lossOf(subject)
  return loss ? banner([strong(STATUSES[loss].toUpperCase())], width) : []
}

/** Figures in large type, over as few rows as hold them. */
export function statStrip(stats: readonly Stat[], width: number): CardRow[] {
  const tone = width < NARROW ? 'heading' : 'figure'
  const cells = stats.map(({ label, text }) => {
    const lines: TextLine[] = [[soft(label)], ...wrapText([{ tone, text }], width - STAT_PADDING)]
    return linesCell(Math.max(...lines.map(widthOf)) + STAT_PADDING, lines, 'divided')
  })
  const rows = packed(cells, width)
  return [
    space(2),
    ...rows.map((inRow, index) => {
      const spare = (width - sum(inRow.map((cell) => cell.width))) / inRow.length
      const spread = inRow.map((cell) => ({ ...cell, width: cell.width + spare }))
      return row(spread, index === rows.length - 1 ? 'dark' : 'light', 4)
    }),
  ]
}

/** The same figures as running text, for a card with no room for a strip. */
export function statLine(stats: readonly Stat[], width: number): CardRow[] {
  const phrases = stats.map(({ label, text }) => [soft(label), strong(text)])
  return [space(2), ...lineRows(width, flow(phrases, width)), space(2, 'dark')]
}
