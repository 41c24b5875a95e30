// The after-action report in words, as the screen and the paper both give it.
import { FATES } from '../battle/fates'
import type { ShipReport, SideReport, WeaponReport } from '../battle/report'
import { figuresAt, type Scene } from '../battle/scene'
import type { Figures } from '../design/figures'
import { slotName } from '../design/slots'
import type { Setting } from '../rules/campaign'
import { counted, formatExact, formatMoney, formatPercent } from '../words'
import { formatFuel, fuelUnitOf } from './campaign-units'
import { NOTHING, type Stat } from './stat-line'

interface ReportLine {
  readonly name: string
  readonly entries: readonly string[]
  /** Stands under the name. */
  readonly remark?: string
  /** For a picture of the ship. */
  readonly figures?: Figures
}

export interface ReportTable {
  /** The heading of the column of names. */
  readonly subject: string
  /** A heading for each of a line's entries. */
  readonly columns: readonly string[]
  readonly lines: readonly ReportLine[]
}

export interface SideAccount {
  readonly name: string
  readonly losses: string
  readonly score: string
  /** The ships, and then the weapons if any fired. */
  readonly tables: readonly ReportTable[]
  /** What the score is made of. It is empty for a side that has scored nothing. */
  readonly scoredFor: string
}

export interface AfterActionReport {
  readonly title: string
  readonly outcome: string
  /** How long the battle ran, and by what rules. */
  readonly terms: readonly Stat[]
  readonly sides: readonly SideAccount[]
}

type Columns<Row> = Readonly<Record<string, (row: Row) => string>>

const countOrDash = (count: number): string => (count ? formatExact(count) : NOTHING)

const SHIP_COLUMNS: Columns<ShipReport> = {
  Fate: ({ fate }) => FATES[fate],
  'HP left': ({ hp, fullHp }) => `${formatExact(hp)} / ${formatExact(fullHp)}`,
  'HP lost': ({ hpLost }) => countOrDash(hpLost),
  'HP dealt': ({ hpDealt }) => countOrDash(hpDealt),
  'Ammo used': ({ shotsSpent }) => countOrDash(shotsSpent),
  'Packs used': ({ packsSpent }) => countOrDash(packsSpent),
  'Shots stopped': ({ intercepted }) => countOrDash(intercepted),
}

function fuelColumn(campaign: Setting): Columns<ShipReport> {
  return {
    [`${fuelUnitOf(campaign).label} used`]: ({ deltaVSpentKms }) =>
      deltaVSpentKms ? formatFuel(deltaVSpentKms, campaign) : NOTHING,
  }
}

const WEAPON_COLUMNS: Columns<WeaponReport> = {
  Shots: ({ shots }) => formatExact(shots),
  Hits: ({ hits }) => formatExact(hits),
  'Harmless hits': ({ harmless }) => formatExact(harmless),
  'HP dealt': ({ hpDealt }) => formatExact(hpDealt),
}

function tableOf<Row extends { readonly name: string }>(
  subject: string,
  columns: Columns<Row>,
  rows: readonly Row[],
  extras?: (row: Row) => Pick<ReportLine, 'remark' | 'figures'>,
): ReportTable {
  const lines = rows.map((row) => ({
    name: row.name,
    entries: Object.values(columns).map((describe) => describe(row)),
    ...extras?.(row),
  }))
  return { subject, columns: Object.keys(columns), lines }
}

export function accountOf({ name, score, lostShare, ships, weapons }: SideReport, scene: Scene): SideAccount {
  const tables = [
    tableOf(
      'Ship',
      { ...SHIP_COLUMNS, ...fuelColumn(scene.context.rules.campaign) },
      ships,
      ({ id, systemsHit }) => ({
        remark: systemsHit.length > 0 ? `Hit: ${systemsHit.map(slotName).join(', ')}` : undefined,
        figures: figuresAt(scene, id),
      }),
    ),
    tableOf('Weapon', WEAPON_COLUMNS, weapons),
  ]
  const prizes = score.terms.map(({ label, amount }) => `${label}: ${formatMoney(amount)}`)
  return {
    name,
    losses: `${counted(ships.length, 'ship')} · lost ${formatPercent(lostShare)} of its value`,
    score: `Score ${formatMoney(score.value)}`,
    tables: tables.filter(({ lines }) => lines.length > 0),
    scoredFor: prizes.length > 0 ? `Scored for ${prizes.join('; ')}.` : '',
  }
}
