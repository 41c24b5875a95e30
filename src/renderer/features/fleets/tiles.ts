// A fleet's headline figures, and the explanations that each opens to.
import { titleOf } from '@shared/design/design'
import type { Figure } from '@shared/figure'
import type { Fleet } from '@shared/fleet/fleet'
import type { Totals } from '@shared/fleet/totals'
import { battleValueStat, NOTHING, type Stat } from '@shared/presentation/stat-line'
import { counted, formatDollars, formatExact, formatMoney, formatNumber, formatTons } from '@shared/words'

export interface Tile {
  readonly label: string
  readonly value: string
  readonly unit?: string
  readonly note: string
  readonly alert?: boolean
  readonly details: readonly Stat[]
  /** What it counts, and what it leaves out. */
  readonly meaning?: string
  /** The ship that holds the figure down. */
  readonly shipId?: string
}

function explained(label: string, figure: Figure, format = formatExact): Stat {
  return { label, text: format(figure.value), figure, format }
}

function costTile({ budget }: Fleet, { cost }: Totals): Tile {
  const spare = budget - cost.value
  const balance = `${formatMoney(Math.abs(spare))} ${spare < 0 ? 'over' : 'left of'} ${formatMoney(budget)}`
  return {
    label: 'Cost',
    value: formatMoney(cost.value),
    note: budget > 0 ? balance : 'no budget set',
    alert: budget > 0 && spare < 0,
    details: [
      explained('Cost', cost, formatDollars),
      ...(budget > 0 ? [{ label: 'Budget', text: formatDollars(budget) }] : []),
    ],
    meaning: 'Every ship, with a full load of ordnance. Fuel is not counted.',
  }
}

function limitTile(
  label: string,
  unit: string,
  limit: Totals['slowest'],
  otherwise: Pick<Tile, 'value' | 'note'>,
): Tile {
  const meaning = 'The lowest among the active ships, as they now stand. Carried craft hold no one back.'
  if (!limit) return { label, ...otherwise, details: [], meaning }
  const { ship, assessment } = limit.vessel
  const value = formatNumber(limit.value)
  const details = [{ label: `${titleOf(ship)} (${titleOf(assessment.design)})`, text: `${value} ${unit}` }]
  return {
    label,
    value,
    unit,
    note: `set by ${titleOf(ship)}`,
    alert: limit.value === 0,
    details,
    meaning,
    shipId: ship.id,
  }
}

export function tilesOf(fleet: Fleet, totals: Totals): Tile[] {
  const { massTons, crew, hp, fullHp, battleValue, fuelBill, ordnanceBill, slowest, shortestLegs } = totals
  const idle = { value: NOTHING, note: 'none under way' }
  return [
    costTile(fleet, totals),
    {
      label: 'Tonnage',
      value: formatExact(massTons.value),
      unit: 't',
      note: counted(fleet.ships.length, 'ship'),
      details: [explained('Tonnage', massTons, formatTons)],
    },
    { label: 'Crew', value: formatExact(crew.value), note: '', details: [explained('Crew', crew)] },
    {
      label: 'Hit points',
      value: formatExact(hp.value),
      note: hp.value < fullHp.value ? `of ${formatExact(fullHp.value)}` : fullHp.value > 0 ? 'undamaged' : '',
      details: [explained('HP now', hp), explained('HP when whole', fullHp)],
      meaning: 'A ship that is out of action, captured or destroyed has none now.',
    },
    {
      label: 'Battle value',
      value: formatExact(battleValue.value),
      note: 'a rough guide',
      details: [battleValueStat(battleValue)],
      meaning: 'The ships in service, as they now stand.',
    },
    {
      label: 'Fuel and ordnance',
      value: formatMoney(fuelBill.value + ordnanceBill.value),
      note: `${formatMoney(fuelBill.value)} + ${formatMoney(ordnanceBill.value)}`,
      details: [
        explained('Full load of fuel', fuelBill, formatDollars),
        explained('Full load of ordnance', ordnanceBill, formatDollars),
      ],
    },
    limitTile('Acceleration', 'G', slowest, idle),
    limitTile(
      'Delta-v',
      'km/s',
      shortestLegs,
      slowest?.value ? { value: '∞', note: 'no fuel needed' } : idle,
    ),
  ]
}
