// The pages that list a fleet: its roster, the GM's notes on it, and the key to its contacts.
import { isLegal } from '../../design/assessment'
import { titleOf } from '../../design/design'
import { lossOf } from '../../fleet/assessed-ships'
import { carrierOf, craftAboard } from '../../fleet/carried-craft'
import { STATUSES, type Fleet } from '../../fleet/fleet'
import { totalsOf, valueOfShip } from '../../fleet/totals'
import { formatAcceleration } from '../../flight/readout'
import { groupedBy } from '../../grouped-by'
import { formatFuel, fuelUnitOf } from '../../presentation/campaign-units'
import { describeDeltaV, NOTHING, type Stat } from '../../presentation/stat-line'
import type { Setting } from '../../rules/campaign'
import { counted, formatExact, formatMoney, formatSm, formatTons, inSentence } from '../../words'
import { headingRows, statStrip } from '../blocks/heading'
import { listRow, listTable, type ListColumn } from '../blocks/list-table'
import { notesBlock } from '../blocks/notes'
import type { Audience } from '../options'
import type { CardSubject } from '../subject'
import { titleRows, type Block, type CardRow } from '../typesetting/rows'
import { plain, soft, strong } from '../typesetting/text'
import { unscaled, type Card, type CardSize } from './card'
import { runningOn } from './fit-card'

type Members = readonly [CardSubject, ...CardSubject[]]

interface Column extends ListColumn<CardSubject> {
  readonly total?: (members: Members) => string
}

const SCALE = 1.08

function carrying({ ship, fleet }: CardSubject): string {
  const [carrier, craft] = fleet ? [carrierOf(fleet, ship), craftAboard(fleet, ship).length] : []
  return [carrier && `aboard ${titleOf(carrier)}`, craft && `carries ${formatExact(craft)} craft`]
    .filter(Boolean)
    .join(', ')
}

const CONTACT: Column = {
  head: 'Contact',
  share: 7.5,
  words: ({ contact }) => [strong(contact ? String(contact) : '')],
}

const STATUS: Column = {
  head: 'Status',
  share: 10,
  words: (subject) => [plain(subject.fleet ? STATUSES[lossOf(subject) ?? subject.ship.status] : '')],
}

const IDENTITY: readonly Column[] = [
  {
    head: 'Ship',
    share: 24,
    words: (subject) => [
      strong(titleOf(subject.ship)),
      soft(subject.ship.hullNumber),
      soft(carrying(subject)),
    ],
    total: (members) => `Total of ${counted(members.length, 'ship')}`,
  },
  {
    head: 'Class',
    share: 16,
    words: ({ assessment, fleet }) => [
      plain(fleet ? titleOf(assessment.design) : assessment.design.class),
      soft(formatSm(assessment.design.sm)),
      strong(isLegal(assessment) ? '' : 'NOT LEGAL'),
    ],
  },
]

function figureColumns(campaign: Setting): Column[] {
  return [
    {
      head: 'Captain, crew score',
      share: 15,
      words: ({ ship, fleet }) => [plain(ship.captain), soft(fleet ? String(ship.crewScore) : '')],
    },
    STATUS,
    {
      head: 'HP',
      share: 10,
      look: 'right',
      // The totals count no HP for a lost ship.
      words: (subject) => {
        const [hp, whole] = [subject.currentStats.hp, subject.assessment.hp.value]
        return lossOf(subject)
          ? [plain(NOTHING)]
          : [plain(formatExact(hp)), soft(hp < whole ? `of ${formatExact(whole)}` : '')]
      },
      total: (members) => formatExact(totalsOf(members).hp.value),
    },
    {
      head: 'Thrust',
      share: campaign.units === 'mach' ? 16 : 9,
      look: 'right',
      words: ({ currentStats }) => [plain(formatAcceleration(currentStats.accelerationG, campaign))],
    },
    {
      head: fuelUnitOf(campaign).label,
      share: 11,
      look: 'right',
      words: ({ currentStats: stats }) => [
        plain(
          stats.deltaVKms === null
            ? describeDeltaV(stats, 'unlimited')
            : formatFuel(stats.deltaVKms, campaign),
        ),
      ],
    },
    {
      head: 'Cost, armed',
      share: 10,
      look: 'right',
      words: ({ assessment }) => [plain(formatMoney(valueOfShip(assessment)))],
      total: (members) => formatMoney(totalsOf(members).cost.value),
    },
  ]
}

function shipsBlock(
  title: string,
  members: Members,
  columns: readonly Column[],
  width: number,
  hasTotal = false,
): Block {
  const table = listTable(titleRows(width, title), members, columns, width)
  if (!hasTotal) return table
  const totals = listRow(columns, width, ({ total }) => [strong(total?.(members) ?? '')], 'dark')
  return { ...table, rows: [...table.rows, totals] }
}

function totalStats(members: Members, budget: number, campaign: Setting): Stat[] {
  const { cost, massTons, crew, hp, battleValue, slowest, shortestLegs } = totalsOf(members)
  return [
    { label: 'Cost', text: formatMoney(cost.value) },
    ...(budget ? [{ label: 'Budget', text: formatMoney(budget) }] : []),
    { label: 'Mass', text: formatTons(massTons.value) },
    { label: 'Crew', text: formatExact(crew.value) },
    { label: 'HP', text: formatExact(hp.value) },
    { label: 'Battle value', text: formatExact(battleValue.value) },
    { label: 'Slowest', text: slowest ? formatAcceleration(slowest.value, campaign) : NOTHING },
    {
      label: `Least ${inSentence(fuelUnitOf(campaign).label)}`,
      text: shortestLegs ? formatFuel(shortestLegs.value, campaign) : NOTHING,
    },
  ]
}

function listPages(
  label: string,
  about: readonly string[],
  size: CardSize,
  top: readonly CardRow[],
  blocks: readonly Block[],
): Card[] {
  return runningOn({ ...size, label, bookmarks: [[label]], scale: SCALE, top, blocks, about, leftOff: [] })
}

/** Part of a fleet has a title and totals of its own, and none of the whole fleet's budget. */
function rosterOf(members: Members, size: CardSize, audience: Audience): Card[] {
  const [{ fleet, ship, assessment }] = members
  const { width } = size
  const { campaign } = assessment.rules
  const squadrons = groupedBy(members, (subject) => subject.ship.squadron)
  const isPart = fleet !== null && members.length < fleet.ships.length
  const fleetName = fleet ? titleOf(fleet) : 'Ships'
  const name = (isPart && squadrons.length === 1 && ship.squadron) || fleetName
  const count = isPart
    ? `${formatExact(members.length)} of the ${counted(fleet.ships.length, 'ship')} of ${fleetName}`
    : counted(members.length, 'ship')
  const top = [
    ...headingRows(name, [[strong(fleet?.faction ?? ''), plain(count)]], width),
    ...statStrip(totalStats(members, isPart ? 0 : (fleet?.budget ?? 0), campaign), width),
  ]
  const columns = [...(audience === 'gm' ? [CONTACT] : []), ...IDENTITY, ...figureColumns(campaign)]
  const isSplit = squadrons.length > 1
  const blocks = squadrons.map((inSquadron) =>
    shipsBlock(
      inSquadron[0].ship.squadron || (isSplit ? 'In no squadron' : 'Ships'),
      inSquadron,
      columns,
      width,
      isSplit,
    ),
  )
  const about = ['roster', audience === 'gm' ? 'GM’s copy' : '']
  return listPages(`Roster of ${name}`, about, size, top, [
    ...blocks,
    notesBlock('GM notes', fleet?.notes ?? '', width),
  ])
}

function notesOf(fleet: Fleet | null, size: CardSize): Card[] {
  if (!fleet?.notes.trim()) return []
  const top = headingRows(titleOf(fleet), [[strong(fleet.faction)]], size.width)
  return listPages(`Notes on ${titleOf(fleet)}`, ['GM’s copy'], size, top, [
    notesBlock('GM notes', fleet.notes, size.width),
  ])
}

/** What comes before the ships: each fleet's roster, or without one its notes. A player's copy of a fleet has no notes. */
export function layOutFleetPages(
  subjects: readonly CardSubject[],
  room: CardSize,
  audience: Audience,
  hasRoster: boolean,
): Card[] {
  const size = unscaled(room, SCALE)
  return groupedBy(subjects, ({ fleet }) => fleet).flatMap((members) =>
    hasRoster ? rosterOf(members, size, audience) : notesOf(members[0].fleet, size),
  )
}

export function layOutContactKey(contacts: readonly CardSubject[], room: CardSize): Card[] {
  const size = unscaled(room, SCALE)
  const label = 'Key to the contacts'
  const squadron: Column = { head: 'Squadron', share: 16, words: ({ ship }) => [plain(ship.squadron)] }
  const blocks = groupedBy(contacts, ({ fleet }) => fleet).map((members) =>
    shipsBlock(
      titleOf(members[0].fleet ?? { name: 'Ships' }),
      members,
      [CONTACT, ...IDENTITY, squadron, STATUS],
      size.width,
    ),
  )
  return listPages(
    label,
    ['GM’s copy'],
    size,
    headingRows(label, [[strong('For the GM only')]], size.width),
    blocks,
  )
}
