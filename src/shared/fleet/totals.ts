import { crewAboard } from '../design/crew'
import { titleOf } from '../design/design'
import type { Figures } from '../design/figures'
import { roleTraitsOf } from '../design/roles'
import { sum, sumOf, term, type Figure, type RuleId, type Source } from '../figure'
import type { Craft } from '../flight/craft'
import { GLYPH_FAMILIES, type Family } from '../rules/glyphs'
import { fuelFor, type FuelUse } from '../ship/fuel'
import { canServe, type Vessel } from './assessed-ships'
import { battleValueOf } from './battle-value'

interface Limit {
  readonly vessel: Vessel
  readonly value: number
}

export interface Totals {
  /** C12: ships and their ordnance, as a budget counts them. */
  readonly cost: Figure
  readonly massTons: Figure
  readonly crew: Figure
  readonly fullHp: Figure
  /** Like battle value and pace, it counts the ships in service as they are now. */
  readonly hp: Figure
  readonly battleValue: Figure
  readonly fuelBill: Figure
  readonly ordnanceBill: Figure
  readonly slowest: Limit | null
  /** None when no ship needs fuel. */
  readonly shortestLegs: Limit | null
}

export function valueOfShip({ cost, ordnanceBill }: Figures): number {
  return cost.value + ordnanceBill.value
}

/** B21: as it now stands. A ship that is lost has none. */
export function battleValueInService(vessel: Vessel): number {
  return canServe(vessel) ? battleValueOf(vessel.assessment, vessel.ship.condition).value : 0
}

/** Carried craft and ships left at home hold no one back. Stations count only where there is nothing else. */
export function underWay(vessels: readonly Vessel[]): Vessel[] {
  const active = vessels.filter(canServe).filter(({ ship }) => ship.status === 'active' && !ship.carriedBy)
  const travelling = active.filter(({ assessment }) => roleTraitsOf(assessment.design).travels)
  return travelling.length > 0 ? travelling : active.filter(({ assessment }) => assessment.mainDrive)
}

function lowest(vessels: readonly Vessel[], valueFor: (vessel: Vessel) => number | null): Limit | null {
  return vessels.reduce<Limit | null>((limit, vessel) => {
    const value = valueFor(vessel)
    return value !== null && (!limit || value < limit.value) ? { vessel, value } : limit
  }, null)
}

export function totalsOf(vessels: readonly Vessel[]): Totals {
  const serving = vessels.filter(canServe)
  const total = (
    rule: RuleId,
    amountOf: (vessel: Vessel) => number,
    among = vessels,
    source?: Source,
  ): Figure =>
    sumOf(
      rule,
      among.map((vessel) => term(titleOf(vessel.assessment.design), amountOf(vessel), source)),
    )
  return {
    cost: total('C12', ({ assessment }) => valueOfShip(assessment)),
    massTons: total('C1', ({ assessment }) => assessment.hull.massTons),
    crew: total('C1', ({ assessment }) => crewAboard(assessment)),
    fullHp: total('C2', ({ assessment }) => assessment.hp.value),
    hp: total('G13', ({ currentStats }) => Math.max(currentStats.hp, 0), serving),
    battleValue: total('B21', battleValueInService, serving, 'H'),
    fuelBill: total('C12', ({ assessment }) => assessment.fuelBill.value),
    ordnanceBill: total('C12', ({ assessment }) => assessment.ordnanceBill.value),
    slowest: lowest(underWay(vessels), ({ currentStats }) => currentStats.accelerationG),
    shortestLegs: lowest(underWay(vessels), ({ currentStats }) => currentStats.deltaVKms),
  }
}

/** The fleet flying together, at the worst of its ships' figures. None with no ship under way. */
export function paceOf(vessels: readonly Vessel[]): Craft | null {
  const flying = underWay(vessels)
  const slowest = lowest(flying, ({ currentStats }) => currentStats.accelerationG)
  return (
    slowest && {
      accelerationG: slowest.value,
      deltaVKms: lowest(flying, ({ currentStats }) => currentStats.deltaVKms)?.value ?? null,
      capKms: lowest(flying, ({ currentStats }) => currentStats.drive?.capKms ?? null)?.value ?? null,
      feltShare: Math.max(...flying.map(({ currentStats }) => currentStats.drive?.feltShare ?? 1)),
      sail: flying
        .flatMap(({ currentStats }) => currentStats.drive?.sail ?? [])
        .toSorted((a, b) => b.fadePower - a.fadePower)[0],
    }
  )
}

/** F7: what the ships under way burn between them, each spending this delta-v. */
export function fleetFuelFor(vessels: readonly Vessel[], deltaVKms: number): FuelUse {
  const uses = underWay(vessels).flatMap(({ assessment, currentStats: { drive } }) =>
    drive ? [fuelFor(assessment, drive.drive, deltaVKms)] : [],
  )
  return { tons: sum(uses.map(({ tons }) => tons)), dollars: sum(uses.map(({ dollars }) => dollars)) }
}

export type Spending = Family | 'features' | 'ordnance' | 'printed price'

/** Where the money goes. The amounts add up to the fleet's cost. */
export function spendingOf(vessels: readonly Vessel[]): ReadonlyMap<Spending, number> {
  const classes = new Map<Figures, number>()
  for (const { assessment } of vessels) classes.set(assessment, (classes.get(assessment) ?? 0) + 1)
  const spent = new Map<Spending, number>()
  for (const [{ installedSystems, prices, cost, ordnanceBill }, ships] of classes) {
    const add = (on: Spending, dollars: number): unknown =>
      dollars > 0 && spent.set(on, (spent.get(on) ?? 0) + dollars * ships)
    const listed = sum([...prices.values()])
    // A ship that costs less than its systems, as a cheap one does, saves alike on each.
    const paid = cost.value < listed ? cost.value / listed : 1
    for (const { id, system } of installedSystems)
      add(GLYPH_FAMILIES[system.glyph], (prices.get(id) ?? 0) * paid)
    add(cost.rule === 'C19' ? 'printed price' : 'features', cost.value - listed)
    add('ordnance', ordnanceBill.value)
  }
  return spent
}
