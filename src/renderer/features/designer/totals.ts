// The headline figures, and the explanations that each opens to.
import type { Figures } from '@shared/design/figures'
import { roleTraitsOf } from '@shared/design/roles'
import { powerPoolsOf } from '@shared/design/power-kinds'
import { sum } from '@shared/figure'
import { SECTIONS } from '@shared/design/slots'
import { isStatBlockShip } from '@shared/design/stat-block-ship'
import { formatDiceAndPoints } from '@shared/dice'
import { battleValueOf } from '@shared/fleet/battle-value'
import { thrustPoints } from '@shared/flight/thrust-points'
import { formatMachRate } from '@shared/flight/readout'
import { bookDdrText } from '@shared/presentation/book-figures'
import { battleValueStat, NOTHING, statsOf, type Stat } from '@shared/presentation/stat-line'
import { MILE_KM } from '@shared/units'
import { capitalised, formatExact, formatFraction, formatKms, formatMoney, formatNumber } from '@shared/words'
import { printedWords } from './printed/printed-totals'

export interface Total {
  readonly label: string
  readonly value: string
  readonly unit?: string
  readonly note: string
  readonly alert?: boolean
  /** Worked out only when the total is opened. */
  readonly details: () => readonly Stat[]
}

function armourTotal(ship: Figures): Total {
  const sections = SECTIONS.map((section) => ship.armour[section])
  const screen = ship.screen ? ` + screen ${formatExact(ship.screen.points.value)}` : ' cDR'
  return {
    label: 'Armour, front to rear',
    value: sections.map(({ cdr }) => formatDiceAndPoints(cdr)).join(' / '),
    note: sections.map(({ points }) => formatExact(points.value)).join(' / ') + screen,
    details: () => [
      ...SECTIONS.map((section) => ({
        label: `${capitalised(section)} cDR, in points`,
        text: '',
        figure: ship.armour[section].points,
      })),
      ...statsOf(ship, ['screen', 'book']),
    ],
  }
}

function driveless({ design }: Figures): string {
  return roleTraitsOf(design).travels ? 'no drive' : 'stays put'
}

function deltaVTotal(ship: Figures): Total {
  const { deltaVKms, mainDrive } = ship
  const total = { label: 'Delta-v', details: () => statsOf(ship, ['deltaV', 'fuelBill']) }
  if (!deltaVKms)
    return {
      ...total,
      value: mainDrive ? '∞' : NOTHING,
      note: mainDrive ? 'no fuel needed' : driveless(ship),
    }
  const note = `${formatNumber(thrustPoints(deltaVKms.value))} thrust points`
  return { ...total, value: formatNumber(deltaVKms.value), unit: 'km/s', note }
}

function powerTotal(ship: Figures): Total {
  // C17: power of one kind does not make up for a lack of another.
  const balances = powerPoolsOf(ship).map(({ made, needed }) => made - needed)
  const spare = sum(balances.some((left) => left < 0) ? balances.filter((left) => left < 0) : balances)
  return {
    label: 'Power',
    value: formatFraction(ship.powerNeeded.value),
    unit: `of ${formatFraction(ship.powerMade.value)} PP`,
    note: spare < 0 ? `${formatFraction(-spare)} short` : `${spare ? formatFraction(spare) : 'none'} spare`,
    alert: spare < 0,
    details: () => [...statsOf(ship, ['power']), { label: 'Power made', text: '', figure: ship.powerMade }],
  }
}

/** For a campaign that plays by the book: its figures, with ours beneath them. */
function bookWords(ship: Figures): Record<'hp' | 'armour' | 'deltaV', Partial<Total>> {
  const { hull, hp, armour, deltaVKms } = ship
  const cdr = SECTIONS.map((section) => formatExact(armour[section].points.value)).join(' / ')
  return {
    hp: { label: 'dST/HP', value: formatExact(hull.bookHp), note: `${formatExact(hp.value)} HP here` },
    armour: {
      label: 'dDR front / centre / rear',
      value: bookDdrText(ship).replaceAll('/', ' / '),
      note: `cDR ${cdr} here`,
    },
    deltaV: deltaVKms
      ? { value: formatNumber(deltaVKms.value / MILE_KM), unit: 'mps', note: formatKms(deltaVKms.value) }
      : {},
  }
}

export function headlineTotalsOf(ship: Figures): Total[] {
  const { cost, hp, hull, accelerationG, cargoTons, crew, fuelBill, ordnanceBill, complementBill } = ship
  const stores = fuelBill.value + ordnanceBill.value
  const storesNote = stores > 0 ? `supplies ${formatMoney(stores)}` : ''
  const book = ship.rules.options.byTheBook && !isStatBlockShip(ship.design) ? bookWords(ship) : undefined
  const battleValue = battleValueStat(battleValueOf(ship))
  const rating = {
    label: battleValue.label,
    value: battleValue.text,
    note: 'a rough guide',
    details: () => [battleValue],
  }
  const shared: Total[] = [
    {
      label: 'Cost',
      value: formatMoney(cost.value),
      note: complementBill.value > 0 ? `craft ${formatMoney(complementBill.value)}` : storesNote,
      details: () => statsOf(ship, ['cost', 'fuelBill', 'ordnanceBill', 'complementBill']),
      ...printedWords('cost', ship),
    },
    {
      label: 'Hit points',
      value: formatExact(hp.value),
      note: `${formatExact(hull.bookHp)} in GURPS`,
      details: () => statsOf(ship, ['hp', 'ht']),
      ...printedWords('hp', ship),
      ...book?.hp,
    },
    { ...armourTotal(ship), ...printedWords('cdr', ship), ...book?.armour },
    {
      label: 'Acceleration',
      value: formatNumber(accelerationG.value),
      unit: 'G',
      note: ship.mainDrive
        ? formatMachRate(accelerationG.value).replace(' per ', '/').replace('minute', 'min')
        : driveless(ship),
      details: () => statsOf(ship, ['acceleration', 'handling', 'air', 'ftl']),
      ...printedWords('accelerationG', ship),
    },
    { ...deltaVTotal(ship), ...printedWords('deltaVKms', ship), ...book?.deltaV },
  ]
  if (isStatBlockShip(ship.design)) return [...shared, rating]
  return [
    ...shared,
    powerTotal(ship),
    {
      label: 'Cargo and crew',
      value: formatExact(cargoTons.value),
      unit: 't',
      note: roleTraitsOf(ship.design).crewed ? `crew of ${formatExact(crew.value)}` : 'no crew',
      details: () => statsOf(ship, ['cargo', 'load', 'crew', 'occupancy']),
    },
    rating,
  ]
}
