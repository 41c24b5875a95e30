import { isLegal } from '../../design/assessment'
import { titleOf } from '../../design/design'
import { sum } from '../../figure'
import { STATUSES, type Fleet } from '../../fleet/fleet'
import { totalsOf, valueOfShip } from '../../fleet/totals'
import { describeDeltaV, NOTHING, type Stat } from '../../presentation/stat-line'
import { counted, formatExact, formatG, formatKms, formatMoney, formatSm, formatTons } from '../../words'
import { headingRows, statStrip } from '../blocks/heading'
import { notesBlock } from '../blocks/notes'
import { groupedBy } from '../grouped-by'
import { paginate } from '../typesetting/page-breaks'
import { row, textCell, titleRows, totalHeight, type Block, type CardRow } from '../typesetting/rows'
import { plain, soft, strong, type TextLine } from '../typesetting/text'
import type { Audience } from '../options'
import type { CardSubject } from '../subject'
import { continuedRows, footRows, pageNumber, type Card, type CardSize } from './card'

interface Column {
  readonly head: string
  /** Of the page's width. */
  readonly share: number
  readonly words: (subject: CardSubject) => TextLine
  readonly look?: 'right'
}

const COLUMNS: readonly Column[] = [
  { head: 'Ship', share: 22, words: ({ ship }) => [strong(titleOf(ship)), soft(ship.hullNumber)] },
  {
    head: 'Class',
    share: 18,
    words: ({ assessment, fleet }) => [
      plain(fleet ? titleOf(assessment.design) : assessment.design.class),
      soft(formatSm(assessment.design.sm)),
      strong(isLegal(assessment) ? '' : 'NOT LEGAL'),
    ],
  },
  {
    head: 'Captain, crew score',
    share: 15,
    words: ({ ship, fleet }) => [plain(ship.captain), soft(fleet ? String(ship.crewScore) : '')],
  },
  { head: 'Status', share: 9, words: ({ ship, fleet }) => [plain(fleet ? STATUSES[ship.status] : '')] },
  {
    head: 'HP',
    share: 10,
    look: 'right',
    words: ({ assessment: { hp }, currentStats }) => [
      plain(formatExact(currentStats.hp)),
      soft(currentStats.hp < hp.value ? `of ${formatExact(hp.value)}` : ''),
    ],
  },
  {
    head: 'Thrust',
    share: 7,
    look: 'right',
    words: ({ currentStats }) => [plain(formatG(currentStats.accelerationG))],
  },
  {
    head: 'Delta-v',
    share: 10,
    look: 'right',
    words: ({ currentStats }) => [plain(describeDeltaV(currentStats, 'unlimited'))],
  },
  {
    head: 'Cost, armed',
    share: 9,
    look: 'right',
    words: ({ assessment }) => [plain(formatMoney(valueOfShip(assessment)))],
  },
]

function tableRow(width: number, wordsOf: (column: Column) => TextLine): CardRow {
  const shares = sum(COLUMNS.map(({ share }) => share))
  return row(
    COLUMNS.map((column) => textCell((width * column.share) / shares, wordsOf(column), column.look)),
    'light',
    6,
  )
}

function totalStats(subjects: readonly CardSubject[], fleet: Fleet | null): Stat[] {
  const { cost, massTons, crew, hp, firepower, slowest, shortestLegs } = totalsOf(subjects)
  return [
    { label: 'Cost', text: formatMoney(cost.value) },
    ...(fleet?.budget ? [{ label: 'Budget', text: formatMoney(fleet.budget) }] : []),
    { label: 'Mass', text: formatTons(massTons.value) },
    { label: 'Crew', text: formatExact(crew.value) },
    { label: 'HP', text: formatExact(hp.value) },
    { label: 'Firepower', text: formatExact(firepower.value) },
    { label: 'Slowest', text: slowest ? formatG(slowest.value) : NOTHING },
    { label: 'Least delta-v', text: shortestLegs ? formatKms(shortestLegs.value) : NOTHING },
  ]
}

function rosterOf(
  subjects: readonly [CardSubject, ...CardSubject[]],
  { width, height }: CardSize,
  audience: Audience,
): Card[] {
  const [{ fleet }] = subjects
  const name = fleet ? titleOf(fleet) : 'Ships'
  const facts = [[strong(fleet?.faction ?? ''), plain(counted(subjects.length, 'ship'))]]
  const squadrons = groupedBy(subjects, ({ ship }) => ship.squadron)
  const blocks: Block[] = [
    {
      name: 'heading',
      head: [],
      rows: [...headingRows(name, facts, width), ...statStrip(totalStats(subjects, fleet), width)],
    },
    ...squadrons.map((members) => ({
      name: 'ships',
      head: [
        ...titleRows(
          width,
          members[0].ship.squadron || (squadrons.length > 1 ? 'In no squadron' : 'Ships'),
          formatExact(members.length),
        ),
        tableRow(width, ({ head }) => [soft(head)]),
      ],
      rows: members.map((subject) => tableRow(width, ({ words }) => words(subject))),
    })),
    notesBlock('GM notes', fleet?.notes ?? '', width),
  ]
  const foot = (page?: string): CardRow[] =>
    footRows(width, ['roster', audience === 'gm' ? 'GM’s copy' : ''], page)
  const pages = paginate(blocks, height - totalHeight(foot()), continuedRows(name, width))
  return pages.map((rows, index) => ({
    label: `Roster of ${name}`,
    bookmarks: index === 0 ? [[`Roster of ${name}`]] : [],
    width,
    height,
    scale: 1,
    rows,
    foot: foot(pageNumber(index, pages.length)),
  }))
}

/** A roster for each fleet among the ships, and one for the bare designs. */
export function layOutRosters(subjects: readonly CardSubject[], size: CardSize, audience: Audience): Card[] {
  return groupedBy(subjects, ({ fleet }) => fleet).flatMap((members) => rosterOf(members, size, audience))
}
