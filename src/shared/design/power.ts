import { sumOf, term, type Figure } from '../figure'
import { atTl } from '../rules/entry'
import type { SystemOf } from '../rules/system'
import type { Quantity } from '../units'
import type { Screen } from './armour'
import type { Battery } from './batteries'
import { partsOfKind, sourceOf, type Build, type Fitted } from './build'
import type { SlotId } from './slots'

export interface Reactor extends Fitted<SystemOf<'reactor'>> {
  readonly powerMade: number
  readonly priceFactor: number
  /** None when it never runs out. */
  readonly endurance: Quantity<'hours' | 'years'> | null
}

export function reactorOf(fitted: Fitted<SystemOf<'reactor'>>, { design }: Build): Reactor {
  const { powerMade, endurance, derate = { most: 0, priceOff: 0, enduranceOn: 0 } } = fitted.system
  const dropped = Math.min(fitted.part.derate ?? 0, derate.most, powerMade - 1)
  return {
    ...fitted,
    powerMade: powerMade - dropped,
    priceFactor: Math.max(1 - dropped * derate.priceOff, 0),
    endurance: endurance
      ? {
          amount: atTl(endurance.amount, design.tl) * (1 + dropped * derate.enduranceOn),
          unit: endurance.unit,
        }
      : null,
  }
}

export function reactorsOf(build: Build): Reactor[] {
  return partsOfKind(build, 'reactor').map((fitted) => reactorOf(fitted, build))
}

export function powerMade(reactors: readonly Reactor[]): Figure {
  return sumOf(
    'C1',
    reactors.map(({ system, powerMade }) => term(system.name, powerMade, sourceOf(system, 'powerMade'))),
  )
}

/** What each slot draws when everything runs. A spare screen never does. */
export function powerDraws(
  build: Build,
  batteries: readonly Battery[],
  screen: Screen | null,
): ReadonlyMap<SlotId, number> {
  function draw({ slot, system }: Fitted): number {
    if (system.kind === 'screen') return slot === screen?.slot ? system.powerUsed : 0
    if (system.kind !== 'battery') return system.powerUsed
    const battery = batteries.find((other) => (system.spans ? other.system === system : other.slot === slot))
    return battery?.needsPower ? 1 : 0
  }
  return new Map(build.parts.map((fitted) => [fitted.slot, draw(fitted)]))
}

export function powerNeeded({ parts }: Build, draws: ReadonlyMap<SlotId, number>): Figure {
  return sumOf(
    'C1',
    parts.map(({ slot, system }) => term(system.name, draws.get(slot) ?? 0, sourceOf(system, 'powerUsed'))),
  )
}
