// Edits of an encounter.
import type { Fleet } from '../fleet/fleet'
import { required } from '../required'
import type { Encounter, EncounterForce, EncounterSide, ShipPlan, StartKind } from './encounter'

/** Where a ship is in an encounter. */
export interface ShipAddress {
  readonly side: number
  readonly force: number
  readonly shipId: string
}

export function withSide(encounter: Encounter, side: number, changes: Partial<EncounterSide>): Encounter {
  const { sides } = encounter
  return { ...encounter, sides: sides.with(side, { ...required(sides[side]), ...changes }) }
}

export function withForce(
  encounter: Encounter,
  side: number,
  force: number,
  changes: Partial<EncounterForce>,
): Encounter {
  const { forces } = required(encounter.sides[side])
  return withSide(encounter, side, { forces: forces.with(force, { ...required(forces[force]), ...changes }) })
}

/** No ship of a stored fleet can fight twice in one battle, so a force that is there already joins as a copy. */
export function withForceAdded(encounter: Encounter, side: number, force: EncounterForce): Encounter {
  const { fleetId, ...copy } = force
  const overlaps = ({ fleetId: id, squadron }: EncounterForce): boolean =>
    id === fleetId && (squadron ?? force.squadron) === (force.squadron ?? squadron)
  const isThere = encounter.sides.some(({ forces }) => forces.some(overlaps))
  const { forces } = required(encounter.sides[side])
  return withSide(encounter, side, { forces: [...forces, isThere ? copy : force] })
}

function withEachForce(
  encounter: Encounter,
  change: (force: EncounterForce, side: number) => EncounterForce,
): Encounter {
  const sides = encounter.sides.map((side, place) => ({
    ...side,
    forces: side.forces.map((force) => change(force, place)),
  }))
  return { ...encounter, sides }
}

export function withShipPlan(encounter: Encounter, address: ShipAddress, changes: ShipPlan): Encounter {
  const { side, force, shipId } = address
  const { plans } = required(encounter.sides[side]?.forces[force])
  return withForce(encounter, side, force, {
    plans: { ...plans, [shipId]: { ...plans[shipId], ...changes } },
  })
}

function without(force: EncounterForce, dropped: keyof ShipPlan): EncounterForce {
  const plans = Object.entries(force.plans).map(([id, plan]) => [id, { ...plan, [dropped]: undefined }])
  return { ...force, plans: Object.fromEntries(plans) }
}

/** In place of any other on its side, and of the one that it `replaces`, which may be on another. */
export function withKeyShip(encounter: Encounter, address: ShipAddress, replaces = address): Encounter {
  const unmarked = withEachForce(encounter, (force, side) =>
    side === address.side || side === replaces.side ? without(force, 'isKey') : force,
  )
  return withShipPlan(unmarked, address, { isKey: true })
}

/** Every ship goes to the place that this start gives it. In an ambush it is the party that is surprised. */
export function withStart(encounter: Encounter, kind: StartKind): Encounter {
  const { sides } = withEachForce(encounter, (force) => without(force, 'placement'))
  return {
    ...encounter,
    start: { kind },
    sides: sides.map((side, place) => ({ ...side, surprised: kind === 'ambush' && place === 0 })),
  }
}

/** A force whose stored fleet is gone keeps its own copy. */
export function withFleetsAsTheyStand(
  encounter: Encounter,
  storedFleet: (id: string) => Fleet | undefined,
): Encounter {
  return withEachForce(encounter, (force) => ({
    ...force,
    fleet: storedFleet(force.fleetId ?? '') ?? force.fleet,
  }))
}
