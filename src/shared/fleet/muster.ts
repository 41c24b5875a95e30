import { assess, type Assessment } from '../design/assessment'
import { memoised } from '../memo'
import type { Rules } from '../rules/rules'
import { designOf, isInService, newShip, type Fleet, type Ship } from './fleet'
import { standingOf, type Standing } from './standing'

/** A ship with its class's figures and its own. */
export interface Vessel {
  readonly ship: Ship
  readonly assessment: Assessment
  readonly standing: Standing
}

const commissioned = memoised((ship: Ship, assessment: Assessment): Vessel => ({
  ship,
  assessment,
  standing: standingOf(assessment, ship.condition),
}))

/** A bare design, standing as a new ship of its own name. */
export function vesselOfDesign(assessment: Assessment): Vessel {
  return commissioned(newShip('', assessment.design.name, ''), assessment)
}

export function vesselOf(fleet: Fleet, ship: Ship, rules: Rules): Vessel {
  return commissioned(ship, assess(designOf(fleet, ship), rules))
}

/** Every ship, in the fleet's order. Only what an edit touched is worked out again. */
export const muster = memoised((fleet: Fleet, rules: Rules): readonly Vessel[] =>
  fleet.ships.map((ship) => vesselOf(fleet, ship, rules)),
)

/** G13: a hull that is past saving is lost, whatever status the GM has given it. */
export function canServe({ ship, standing }: Vessel): boolean {
  return isInService(ship) && standing.hull.kind !== 'destroyed'
}

export function idsOf(vessels: readonly Vessel[]): string[] {
  return vessels.map(({ ship }) => ship.id)
}
