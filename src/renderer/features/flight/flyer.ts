// Ships and fleets, both as things that fly.
import type { FleetSubject, ShipSubject } from '@renderer/stores/subjects'
import { titleOf } from '@shared/design/design'
import type { Drive } from '@shared/design/drives'
import { isJet } from '@shared/design/engines'
import { roleTraitsOf } from '@shared/design/roles'
import { fuelFor, type FuelUse } from '@shared/ship/fuel'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { fleetFuelFor, paceOf, totalsOf, underWay } from '@shared/fleet/totals'
import { typedCraft, type Craft } from '@shared/flight/craft'
import { wingedMach } from '@shared/flight/launch'
import type { Rules } from '@shared/rules/rules'

const NO_THRUST = typedCraft(0)

export interface Flyer {
  readonly key: string
  readonly name: string
  readonly note: string
  readonly rules: Rules
  readonly craft: Craft
  /** The ship, or those of the fleet that are under way. */
  readonly vessels: readonly Vessel[]
  /** One ship's drives, and the one in use. */
  readonly drives?: readonly Drive[]
  readonly drive?: Drive
  readonly isUncrewed?: boolean
  readonly airMach?: number
  readonly fuelFor?: (deltaVKms: number) => FuelUse
}

export function shipFlyer({ key, name, note, rules, vessel }: ShipSubject, driveId?: string): Flyer {
  const { assessment, currentStats } = vessel
  const usable = currentStats.drives.filter(({ drive }) => !isJet(drive))
  const ready = usable.find(({ drive }) => drive.id === driveId) ?? currentStats.drive ?? usable[0]
  return {
    key,
    name,
    note,
    rules,
    craft: ready ?? NO_THRUST,
    vessels: [vessel],
    drives: usable.map(({ drive }) => drive),
    drive: ready?.drive,
    isUncrewed: !roleTraitsOf(assessment.design).crewed,
    airMach: wingedMach(assessment),
    fuelFor: ready && ((deltaVKms) => fuelFor(assessment, ready.drive, deltaVKms)),
  }
}

export function canTravel(ship: ShipSubject): boolean {
  const { accelerationG, deltaVKms } = shipFlyer(ship).craft
  return accelerationG > 0 && deltaVKms !== 0
}

export function fleetFlyer({ key, name, note, rules, vessels }: FleetSubject): Flyer {
  const { slowest } = totalsOf(vessels)
  return {
    key,
    name,
    note: slowest ? `${note}, at the pace of ${titleOf(slowest.vessel.ship)}` : 'No ship under way',
    rules,
    craft: paceOf(vessels) ?? NO_THRUST,
    vessels: underWay(vessels),
    fuelFor: (deltaVKms) => fleetFuelFor(vessels, deltaVKms),
  }
}
