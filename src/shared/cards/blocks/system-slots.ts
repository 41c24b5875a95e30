// The three sections side by side: armour, and each slot with its marks for damage.
import type { Assessment } from '../../design/assessment'
import {
  isCore,
  SECTIONS,
  slotMark,
  slotName,
  SLOTS,
  slotsIn,
  type SectionId,
  type SlotId,
} from '../../design/slots'
import type { SystemState } from '../../ship/condition'
import { slotLine, type SlotLine } from '../../presentation/slot-lines'
import { describeArmour } from '../../presentation/stat-line'
import { armourAgainst, systemThresholds } from '../../gunnery/armour-penetration'
import { capitalised, formatExact, formatPercent, formatPrice } from '../../words'
import { NARROW, type Density } from '../density'
import {
  columnWidth,
  FRAME_INSET,
  gap,
  linesCell,
  row,
  sideBySide,
  space,
  stack,
  textCell,
  type Cell,
  type CardRow,
} from '../typesetting/rows'
import { plain, soft, strong, widthOf, wrapText, type TextLine } from '../typesetting/text'
import type { CardSubject } from '../subject'

const BETWEEN = 6
const [NUMBER_WIDTH, ICON_WIDTH, MARK_WIDTH] = [11, 16, 13]
/** More choices than this, such as a habitat's rooms, are listed under the particulars. */
const MOST_CHOICES = 2
const BOTH: readonly SystemState[] = ['disabled', 'destroyed']
const FACING = { front: 'near the bow', centre: 'from the side', rear: 'near the stern' }

function marks(shown: readonly SystemState[], state?: SystemState): Cell {
  return { kind: 'marks', width: shown.length * MARK_WIDTH + 2, height: 11, shown, state }
}

function number(slot: SlotId): Cell {
  return linesCell(NUMBER_WIDTH, [[strong(slotMark(slot))]])
}

/** Words at the left and figures at the right. */
function spread(width: number, left: readonly TextLine[], right: readonly TextLine[]): Cell[] {
  const rightWidth = Math.max(0, ...right.map(widthOf)) + 3
  const words = left.flatMap((line) => wrapText(line, width - rightWidth))
  return [linesCell(width - rightWidth, words), linesCell(rightWidth, right, 'right')]
}

function slotWords(line: SlotLine, width: number, { fullDetail }: Density): Cell[] {
  const { name, detail, choices, power, price, volatile } = line
  const hazard = volatile ? ['volatile'] : []
  if (!fullDetail) {
    const notes = [detail, ...choices.filter((choice) => choice === 'hardened'), ...hazard]
    return [linesCell(width, wrapText([plain(name), soft(notes.filter(Boolean).join(', '))], width))]
  }
  const notes = [
    ...(choices.length > MOST_CHOICES ? [] : choices),
    ...(power ? [`${power} PP`] : []),
    ...hazard,
  ]
  return spread(
    width,
    [[plain(name)], ...(notes.length > 0 ? [[soft(notes.join(', '))]] : [])],
    [...(detail ? wrapText([plain(detail)], width / 2) : []), [soft(formatPrice(price))]],
  )
}

function slotCells(
  { ship, assessment }: CardSubject,
  slot: SlotId,
  width: number,
  density: Density,
  icons: boolean,
): Cell[] {
  const line = slotLine(assessment, slot)
  if (!line) return [number(slot), textCell(width - NUMBER_WIDTH, [soft(isCore(slot) ? 'No core' : 'Empty')])]
  const icon: Cell[] = icons ? [{ kind: 'icon', width: ICON_WIDTH, height: 11, glyph: line.glyph }] : []
  const damage = marks(BOTH, ship.condition.systems[slot])
  const room = width - NUMBER_WIDTH - (icons ? ICON_WIDTH : 0) - damage.width
  return [number(slot), ...icon, ...slotWords(line, room, density), damage]
}

function armourCells(
  { armour, rules }: Assessment,
  section: SectionId,
  width: number,
  narrow: boolean,
): Cell[] {
  const name = capitalised(section)
  const cdr = `cDR ${describeArmour(armour[section])}`
  const divisors = rules.gunnery.divisorSteps.filter((divisor) => divisor > 1).toReversed()
  const divided = divisors
    .map(
      (divisor) =>
        `÷${divisor}:${narrow ? '' : ' '}${formatExact(armourAgainst(armour[section], { divisor, burning: false }, rules))}`,
    )
    .join(narrow ? ' ' : ' · ')
  if (narrow)
    return [
      linesCell(
        width,
        [[strong(name), plain(cdr)], [soft(divided)]].flatMap((line) => wrapText(line, width)),
      ),
    ]
  const hint = widthOf([soft(FACING[section]), soft(divided)]) < width - 8 ? FACING[section] : ''
  return spread(
    width,
    [[{ tone: 'heading', text: name }], [soft(hint)]],
    [[{ tone: 'heading', text: cdr }], [soft(divided)]],
  )
}

/** Rows stand level across the three boxes. */
function boxes(
  width: number,
  head: (section: SectionId, width: number) => Cell[],
  line: (slot: SlotId, width: number) => Cell[],
): CardRow {
  const boxWidth = columnWidth(width, SECTIONS.length, BETWEEN)
  const columns = SECTIONS.map((section) => [
    row(head(section, boxWidth - 2 * FRAME_INSET), 'dark', 5),
    ...slotsIn(section).map((slot) =>
      row(
        line(slot, boxWidth - 2 * FRAME_INSET),
        isCore(slot) ? undefined : slot.endsWith('6') ? 'dark' : 'light',
        2.5,
      ),
    ),
  ])
  const levelled = (rows: readonly CardRow[]): CardRow[] =>
    rows.map((one, index) => ({
      ...one,
      height: Math.max(...columns.map((column) => column[index]?.height ?? 0)),
    }))
  return sideBySide(
    columns.map((rows) => stack(boxWidth, levelled(rows), true)),
    BETWEEN,
  )
}

export function sectionBoxes(subject: CardSubject, width: number, density: Density): CardRow {
  const narrow = width < NARROW
  return boxes(
    width,
    (section, room) => armourCells(subject.assessment, section, room, narrow),
    (slot, room) => slotCells(subject, slot, room, density, !narrow),
  )
}

/** For a player to fill in as the enemy gives itself away. */
export function blankSectionBoxes(width: number): CardRow {
  return boxes(
    width,
    (section, room) => [textCell(room, [strong(capitalised(section)), soft('cDR')])],
    (slot, room) => [
      number(slot),
      { ...gap(room - NUMBER_WIDTH - marks(BOTH).width), height: 16 },
      marks(BOTH),
    ],
  )
}

/** The choices that the boxes had no room for. */
export function longChoices(assessment: Assessment): TextLine[] {
  return SLOTS.flatMap((slot) => slotLine(assessment, slot) ?? [])
    .filter(({ choices }) => choices.length > MOST_CHOICES)
    .map(({ slot, choices }) => [soft(slotName(slot)), plain(choices.join(', '))])
}

/** G12 */
export function damageKey({ hp, rules }: Assessment, width: number, { reminders }: Density): CardRow[] {
  const { disabledShare, destroyedShare, sectionLostAt } = rules.gunnery
  const thresholds = systemThresholds(hp.value, rules)
  const entry = (state: SystemState, share: number, sequel: string): Cell[] => {
    const figure: TextLine = [
      { tone: reminders ? 'figure' : 'strong', text: `${formatExact(thresholds[state])}+` },
    ]
    const words = reminders
      ? [[strong(capitalised(state)), soft(`${formatPercent(share)} of HP`)], [soft(sequel)]]
      : [[soft(state)]]
    const beside = (lines: readonly TextLine[], after: number): Cell =>
      linesCell(Math.max(...lines.map(widthOf)) + after, lines)
    return [marks([state]), gap(4), beside([figure], 5), beside(words, 12)]
  }
  const cells = [
    ...entry('disabled', disabledShare, 'Twice is destroyed.'),
    ...entry('destroyed', destroyedShare, 'The next slot is disabled.'),
  ]
  const steps = reminders
    ? `Take off cDR ÷ divisor; the rest comes off HP. Roll 1d for the slot. An empty or destroyed slot passes the hit on, from 6 to the core. With ${sectionLostAt} slots out the section is lost.`
    : 'Roll 1d for the slot.'
  const room = cells.reduce((left, cell) => left - cell.width, width)
  return [space(4), row([...cells, textCell(room, [soft(steps)])])]
}
