import { problemsOf, type Assessment } from '@shared/design/assessment'
import { titleOf } from '@shared/design/design'
import { sum } from '@shared/figure'
import { STATUSES } from '@shared/fleet/fleet'
import { describeHull, type Stat } from '@shared/formats/stat-line'
import { counted } from '@shared/words'
import { NARROW } from '../faces/density'
import { flowCell, gap, linesCell, row, space, textCell, type Cell, type Row } from '../layout/rows'
import { plain, soft, strong, widthOf, wrap, type Line, type Span } from '../layout/text'
import type { Subject } from '../subject'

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
  facts: readonly Line[],
  width: number,
  fields: readonly Cell[] = [],
): Row[] {
  const title = [nameSpan(name, width)]
  const room = width - sum(fields.map((field) => field.width))
  const nameWidth = widthOf(title) + NAME_GAP
  if (facts.every((line) => widthOf(line) <= room - nameWidth)) {
    return [row([linesCell(nameWidth, [title]), linesCell(room - nameWidth, facts), ...fields], 'heavy')]
  }
  return [row([linesCell(width, wrap(title, width))]), row([flowCell(room, facts), ...fields], 'heavy', 5)]
}

export function shipHeading({ ship, assessment, fleet }: Subject, width: number): Row[] {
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

export function errorMark(assessment: Assessment, width: number): Row[] {
  const errors = problemsOf(assessment, 'error')
  if (errors.length === 0) return []
  const words = [strong('NOT A LEGAL DESIGN'), plain(counted(errors.length, 'error'))]
  return [space(2), row([textCell(width, words, 'alarm')], undefined, 5)]
}

/** Figures in large type, over as few rows as hold them. */
export function statStrip(stats: readonly Stat[], width: number): Row[] {
  const tone = width < NARROW ? 'heading' : 'figure'
  const cells = stats.map(({ label, text }) => {
    const lines: Line[] = [[soft(label)], ...wrap([{ tone, text }], width - STAT_PADDING)]
    return linesCell(Math.max(...lines.map(widthOf)) + STAT_PADDING, lines, 'divided')
  })
  const widthOfAll = (some: readonly Cell[]): number => sum(some.map((cell) => cell.width))
  const shelves: Cell[][] = []
  for (const cell of cells) {
    const last = shelves.at(-1)
    if (last && widthOfAll([...last, cell]) <= width) last.push(cell)
    else shelves.push([cell])
  }
  return [
    space(2),
    ...shelves.map((shelf, index) => {
      const spare = (width - widthOfAll(shelf)) / shelf.length
      const spread = shelf.map((cell) => ({ ...cell, width: cell.width + spare }))
      return row(spread, index === shelves.length - 1 ? 'dark' : 'light', 5)
    }),
  ]
}
