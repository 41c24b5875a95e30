import type { Weapon } from '../../design/batteries'
import { slotName } from '../../design/slots'
import { sum } from '../../figure'
import type { ReadyWeapon } from '../../ship/current-stats'
import {
  beamBands,
  calibreOf,
  describeArcs,
  describeDamage,
  describeWeapon,
  launchKms,
} from '../../gunnery/weapons'
import type { Rules } from '../../rules/rules'
import { ARCS, type Arc } from '../../rules/weapon'
import { counted, formatExact, formatKm, formatNumber, inSentence, listed } from '../../words'
import { NARROW, type Density } from '../density'
import {
  COLUMN_GAP,
  lineRows,
  linesCell,
  row,
  rowsOfBlocks,
  sideBySide,
  space,
  stack,
  textCell,
  titleRows,
  type Block,
  type Cell,
  type CardRow,
} from '../typesetting/rows'
import { flow, plain, soft, strong, wrapText, type TextLine } from '../typesetting/text'
import type { CardSubject } from '../subject'
import { sureRangesBlock } from './sure-ranges'
import { groupedBy } from '../grouped-by'
import { weaponEntriesOf, halfRangeKm, type WeaponEntry } from './weapon-entries'

const [LETTER_WIDTH, NAME_WIDTH, BAND_WIDTH] = [16, 140, 68]
const DIAGRAM = { width: 168, height: 140, mostLetters: 9 }
/** A longer list of mounts goes on in another row, so that a page can end inside it. */
const MOST_LINES_IN_A_ROW = 8

/** Groups that are mounted alike, and fare alike, are told as one. */
function mountPhrases({ groups }: WeaponEntry, rules: Rules): TextLine[] {
  const key = ({ weapon, arcs, outage }: ReadyWeapon): string =>
    [weapon.mount, weapon.arcs, arcs, outage].join(' ')
  return groupedBy(groups, key).map((alike) => {
    const [{ weapon, arcs, outage }] = alike
    const mount = rules.construction.mounts[weapon.mount].name
    const count = formatExact(sum(alike.map((group) => group.weapon.count)))
    const slots = [...new Set(alike.map((group) => slotName(group.weapon.slot)))].join(', ')
    const trouble = outage ?? (arcs.length < weapon.arcs.length ? `now only ${describeArcs(arcs)}` : '')
    return [
      soft(groups.length > 1 ? `${count} ${inSentence(mount)}:` : `${mount}:`),
      plain(describeArcs(weapon.arcs)),
      soft(`(${slots})`),
      strong(trouble),
    ].filter(({ text }) => text)
  })
}

function duties(entry: WeaponEntry, rules: Rules): TextLine[] {
  const { defensive, interceptRating } = entry.weapon.type
  const interception = [plain('Only intercepts:'), soft(`${interceptRating} or less on d10`)]
  return [...mountPhrases(entry, rules), ...(defensive ? [interception] : [])]
}

function magazine({ weapon, groups }: WeaponEntry): string {
  const left = sum(groups.map(({ shotsLeft }) => shotsLeft ?? 0))
  const each = `${counted(weapon.shots ?? 0, 'shot')} each`
  return left < weapon.count * (weapon.shots ?? 0) ? `${each}, ${formatExact(left)} left` : each
}

function relativeSpeed(weapon: Weapon): string {
  return `${formatNumber(launchKms(weapon) ?? 0)} + closing`
}

function columnHeads(weapon: Weapon): string[] {
  const bands = beamBands(weapon)
  return bands.length > 0
    ? bands.map(({ toKm }) => `to ${formatKm(toKm)}`)
    : ['Damage', 'RV, km/s', 'Magazine']
}

function columnFigures(entry: WeaponEntry): TextLine[] {
  const { weapon } = entry
  if (weapon.shots === null)
    return beamBands(weapon).map(({ damage }) => [strong(describeDamage(weapon, damage))])
  return [[strong(describeDamage(weapon))], [soft(relativeSpeed(weapon))], [soft(magazine(entry))]]
}

function inBatches(lines: readonly TextLine[]): TextLine[][] {
  return groupedBy([...lines.keys()], (index) => Math.floor(index / MOST_LINES_IN_A_ROW)).map(([first]) =>
    lines.slice(first, first + MOST_LINES_IN_A_ROW),
  )
}

/** A table for each set of ranges. */
function tables(entries: readonly WeaponEntry[], width: number, rules: Rules): Block[] {
  const mountsWidth = width - LETTER_WIDTH - NAME_WIDTH - 3 * BAND_WIDTH - 14
  const columns = (lines: readonly TextLine[]): Cell[] =>
    lines.map((line, index) => textCell(BAND_WIDTH + (index === 2 ? 14 : 0), line))
  return groupedBy(entries, ({ weapon }) => halfRangeKm(weapon)).map((alike) => {
    const heads = [
      textCell(LETTER_WIDTH + NAME_WIDTH + mountsWidth, [
        soft(alike[0].weapon.shots === null ? 'Beams' : 'Projectiles'),
      ]),
      ...columns(columnHeads(alike[0].weapon).map((head) => [soft(head)])),
    ]
    const rows = alike.flatMap((entry) => {
      const { letter, weapon } = entry
      const name = [
        linesCell(LETTER_WIDTH, [[strong(letter)]]),
        textCell(NAME_WIDTH, [strong(describeWeapon(weapon)), soft(calibreOf(weapon, rules))]),
      ]
      return inBatches(flow(duties(entry, rules), mountsWidth - 4)).map((lines) =>
        row([...name, linesCell(mountsWidth, lines), ...columns(columnFigures(entry))], 'light'),
      )
    })
    return { name: 'weapons', head: [row(heads, 'light', 2.5)], rows }
  })
}

/** For a card too narrow for a table. */
function list(entries: readonly WeaponEntry[], width: number, rules: Rules): Block {
  const rows = entries.flatMap((entry) => {
    const { letter, weapon } = entry
    const figures: TextLine[] =
      weapon.shots === null
        ? beamBands(weapon).map(({ damage, toKm }) => [
            strong(describeDamage(weapon, damage)),
            soft(formatKm(toKm)),
          ])
        : [[strong(describeDamage(weapon))], [soft(`RV ${relativeSpeed(weapon)}`)], [soft(magazine(entry))]]
    const lines = flow(
      [[strong(describeWeapon(weapon))], ...figures, ...duties(entry, rules)],
      width - LETTER_WIDTH,
    )
    return inBatches(lines).map((batch) =>
      row([linesCell(LETTER_WIDTH, [[strong(letter)]]), linesCell(width - LETTER_WIDTH, batch)], 'light', 2),
    )
  })
  return { name: 'weapons', head: [], rows }
}

/** G17 and G14, where they bear on this ship. */
function reminders({ assessment: { weapons, overflow } }: CardSubject, width: number): CardRow[] {
  const types = [...new Set(weapons.map(({ type }) => type))].filter(
    ({ interceptRating }) => interceptRating > 0,
  )
  const ratings = types.map(({ name, interceptRating }) => `${inSentence(name)} ${interceptRating}`)
  const sentences = [
    ratings.length > 0 ? `To intercept, roll d10 at or under: ${listed(ratings)}, if it has not fired.` : '',
    overflow.value > 0 ? 'A battery that loses its turret machinery keeps only its first arc.' : '',
  ].filter(Boolean)
  return sentences.length > 0
    ? [space(2), ...lineRows(width, wrapText([soft(sentences.join(' '))], width))]
    : []
}

function diagram(entries: readonly WeaponEntry[]): CardRow[] {
  const covering = (arc: Arc): string[] =>
    entries
      .filter(({ groups }) => groups.some(({ arcs, outage }) => !outage && arcs.includes(arc)))
      .map(({ letter }) => letter)
  const letters = Object.fromEntries(ARCS.map((arc) => [arc, covering(arc)])) as Record<Arc, string[]>
  return [
    ...titleRows(DIAGRAM.width, 'Arcs', 'from above'),
    row([{ kind: 'arcs', width: DIAGRAM.width, height: DIAGRAM.height, letters }]),
  ]
}

export function weaponBlocks(subject: CardSubject, fullWidth: number, density: Density): Block[] {
  const { rules, weapons } = subject.assessment
  const entries = weaponEntriesOf(subject, density)
  const hasDiagram = density.arcDiagram && entries.length <= DIAGRAM.mostLetters
  const width = hasDiagram ? fullWidth - DIAGRAM.width - COLUMN_GAP : fullWidth
  const [first, ...others] = width < NARROW ? [list(entries, width, rules)] : tables(entries, width, rules)
  if (!first || entries.length === 0) return []
  const hint = density.reminders ? 'Each fires once a round. A beam does nothing past its last range.' : ''
  const blocks = [
    { ...first, head: [...titleRows(width, 'Weapons', hint), ...first.head] },
    ...others,
    ...(density.sureRanges ? [sureRangesBlock(weapons, width, rules)] : []),
    { name: 'weapons', head: [], rows: density.reminders ? reminders(subject, width) : [] },
  ]
  if (!hasDiagram) return blocks
  return [
    {
      name: 'weapons',
      head: [],
      rows: [sideBySide([stack(width, rowsOfBlocks(blocks)), stack(DIAGRAM.width, diagram(entries))])],
    },
  ]
}
