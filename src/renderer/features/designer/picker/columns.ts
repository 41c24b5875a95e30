// The picker's kinds of row, and the figures that each kind is compared by.
import type { Weapon } from '@shared/design/batteries'
import type { InstalledSystem } from '@shared/design/build'
import type { Figures } from '@shared/design/figures'
import { sectionOf } from '@shared/design/slots'
import { meanDamage } from '@shared/dice'
import { sum } from '@shared/figure'
import { formatAcceleration } from '@shared/flight/readout'
import { sureRangeKm } from '@shared/gunnery/projectiles'
import { beamBands, describeDamage, warpRangeOf } from '@shared/gunnery/weapons'
import { formatMps } from '@shared/presentation/book-figures'
import { formatFuel, formatRange } from '@shared/presentation/campaign-units'
import { slotLine } from '@shared/presentation/slot-lines'
import { describeArmour, describeEndurance } from '@shared/presentation/stat-line'
import type { Family } from '@shared/rules/glyphs'
import { familyOf, type System } from '@shared/rules/system'
import { HOUR_SECONDS, YEAR_SECONDS } from '@shared/units'
import {
  formatExact,
  formatFraction,
  formatMoney,
  formatNumber,
  formatPrice,
  formatTons,
} from '@shared/words'

/** The ship's hull with just one system in it, so that all of its figures are that system's. */
interface Trial extends Figures {
  readonly installed: InstalledSystem
}

/** Without a value it has no such figure, and no text. */
export interface PickerCell {
  readonly text: string
  /** What it is sorted by. */
  readonly value?: number | string
}

export interface PickerColumn {
  readonly label: string
  /** Its label in a campaign that plays by the book (C18), if that is another. */
  readonly bookLabel?: string
  /** In pixels, in the narrowest window. */
  readonly width: number
  readonly isLessBetter?: boolean
  readonly cellOf: (trial: Trial) => PickerCell
}

const NONE: PickerCell = { text: '' }
const SECONDS_IN = { hours: HOUR_SECONDS, months: YEAR_SECONDS / 12, years: YEAR_SECONDS }
/** G4: a projectile's range is that at which it is sure to hit a ship of the same size that dodges so hard. */
const TARGET_G = 1

function cell(
  value: number | null | undefined,
  format: (amount: number) => string = formatExact,
): PickerCell {
  return value ? { value, text: format(value) } : NONE
}

const formatPower = (points: number): string => `${formatFraction(points)} PP`

/** A beam's is that of its full damage, which the column beside it gives. */
function reachKm(weapon: Weapon, { design: { sm }, rules }: Trial): number | undefined {
  const { type, launchKms } = weapon
  if (type.kind === 'beam' || launchKms === null) return beamBands(weapon)[0]?.toKm
  const sure = type.rounds.map((round) =>
    sureRangeKm(round, launchKms, { sm, accelerationG: TARGET_G }, rules),
  )
  return warpRangeOf(weapon) ?? Math.max(...sure)
}

/** It is sorted by a round's mean damage, with a projectile at its launch speed. */
function damage({ weapons: [weapon] }: Trial): PickerCell {
  if (!weapon || weapon.type.gmRules || weapon.type.defensive) return NONE
  const { rateOfFire, launchKms } = weapon
  return {
    text: `${rateOfFire > 1 ? `${rateOfFire} of ` : ''}${describeDamage(weapon)}`,
    value: meanDamage(weapon.damage) * rateOfFire * (launchKms ?? 1),
  }
}

function deltaV({ engines: [engine], rules }: Trial): PickerCell {
  if (engine && !engine.fuel) return { text: 'unlimited', value: Infinity }
  return cell(engine?.kmsPerTank, (kms) =>
    rules.options.byTheBook ? formatMps(kms) : formatFuel(kms, rules.campaign),
  )
}

function protection({ armour, screen, installed, rules }: Trial): PickerCell {
  const section = armour[sectionOf(installed.slot)]
  if (rules.options.byTheBook) return cell((screen ?? section).bookDdr, formatFraction)
  return screen ? cell(screen.points.value) : cell(section.points.value, () => describeArmour(section))
}

function fuelPrice({ engines: [engine], hull, rules }: Trial): PickerCell {
  const fuel = rules.fuels.get(engine?.fuel ?? '')
  if (engine && !fuel) return { text: 'no fuel', value: 0 }
  return cell(fuel && fuel.pricePerTon * hull.holdTons, formatMoney)
}

function endurance({ reactors: [reactor] }: Trial): PickerCell {
  const lasts = reactor?.endurance
  return reactor
    ? { text: describeEndurance(reactor), value: lasts ? lasts.amount * SECONDS_IN[lasts.unit] : Infinity }
    : NONE
}

function effect(trial: Trial): PickerCell {
  // A slot tells how much of its machinery is in use, which here is none.
  const { turretSpace } = trial
  if (turretSpace.value > 0) return { text: `${formatNumber(turretSpace.value)} overflow`, value: 'overflow' }
  const text = slotLine(trial, trial.installed.slot)?.detail
  return text ? { text, value: text } : NONE
}

export const PRICE: PickerColumn = {
  label: 'Price',
  width: 62,
  isLessBetter: true,
  cellOf: ({ prices, installed }) => {
    const value = prices.get(installed.id) ?? 0
    return { value, text: formatPrice(value) }
  },
}

const POWER: PickerColumn = {
  label: 'Power',
  width: 52,
  isLessBetter: true,
  cellOf: ({ powerNeeded: { value } }) => ({ value, text: value > 0 ? formatPower(value) : '' }),
}

const EFFECT: PickerColumn = { label: 'Gives', width: 110, isLessBetter: true, cellOf: effect }

const KINDS = {
  armour: {
    name: 'Armour',
    family: 'armour',
    columns: [{ label: 'cDR', bookLabel: 'dDR', width: 110, cellOf: protection }, POWER, PRICE],
  },
  batteries: {
    name: 'Batteries',
    family: 'weapons',
    columns: [
      { label: 'Mounts', width: 60, cellOf: ({ batteries }) => cell(batteries[0]?.system.capacity) },
      { label: 'Size', width: 50, cellOf: ({ batteries }) => cell(batteries[0]?.size.size) },
      POWER,
      PRICE,
    ],
  },
  weapons: {
    name: 'Weapons',
    family: 'weapons',
    columns: [
      { label: 'Damage', width: 96, cellOf: damage },
      {
        label: 'Range',
        width: 80,
        cellOf: (trial) =>
          cell(trial.weapons[0] && reachKm(trial.weapons[0], trial), (km) =>
            formatRange(km, trial.rules.campaign),
          ),
      },
      POWER,
      PRICE,
    ],
  },
  drives: {
    name: 'Engines',
    family: 'drive',
    columns: [
      {
        label: 'Thrust',
        width: 82,
        cellOf: ({ engines, rules }) =>
          cell(engines[0]?.accelerationG, (g) =>
            formatAcceleration(g, rules.campaign).replace(' per ', '/').replace('minute', 'min'),
          ),
      },
      { label: 'Delta-v a tank', width: 88, cellOf: deltaV },
      { label: 'Fuel a tank', width: 72, isLessBetter: true, cellOf: fuelPrice },
      POWER,
      PRICE,
    ],
  },
  power: {
    name: 'Power plants',
    family: 'power',
    columns: [
      { label: 'Makes', width: 60, cellOf: ({ powerMade }) => cell(powerMade.value, formatPower) },
      { label: 'Lasts', width: 90, cellOf: endurance },
      PRICE,
    ],
  },
  crew: {
    name: 'Crew',
    family: 'habitat',
    columns: [{ label: 'Places', width: 70, cellOf: ({ places }) => cell(places) }, POWER, PRICE],
  },
  space: {
    name: 'Cargo and fuel',
    family: 'fuel',
    columns: [
      {
        label: 'Capacity',
        width: 90,
        cellOf: ({ cargoTons, hangarTons, tanks }) =>
          cell(cargoTons.value + hangarTons.value + sum(tanks.map(({ tons }) => tons)), formatTons),
      },
      POWER,
      PRICE,
    ],
  },
  electronics: { name: 'Electronics', family: 'control', columns: [EFFECT, POWER, PRICE] },
  other: { name: 'Other systems', family: 'structure', columns: [EFFECT, POWER, PRICE] },
} as const satisfies Record<string, Kind>

interface Kind {
  readonly name: string
  /** Whose colour it takes. */
  readonly family: Family
  readonly columns: readonly PickerColumn[]
}

export type RowKind = keyof typeof KINDS

/** In the order in which they are listed. */
export const ROW_KINDS: Readonly<Record<RowKind, Kind>> = KINDS

const BY_SYSTEM_KIND: Readonly<Record<Exclude<System['kind'], 'plain'>, RowKind>> = {
  armour: 'armour',
  screen: 'armour',
  battery: 'batteries',
  engine: 'drives',
  reactor: 'power',
  control: 'crew',
  habitat: 'crew',
  hold: 'space',
  tank: 'space',
}

export function rowKindOf(system: System): RowKind {
  const { kind, gives } = system
  if (kind !== 'plain') return BY_SYSTEM_KIND[kind]
  if (gives.hangarTons) return 'space'
  if (gives.workStations || familyOf(system) === 'habitat') return 'crew'
  return familyOf(system) === 'control' ? 'electronics' : 'other'
}
