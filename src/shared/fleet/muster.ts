import { assess, type Assessment } from '../design/assessment'
import { memoised } from '../memo'
import type { Rules } from '../rules/rules'
import { designOf, type Fleet, type Ship } from './fleet'
import { standingOf, type Standing } from './standing'

/** A ship with its class's figures and its own. */
export interface Vessel {
  readonly ship: Ship
  readonly assessment: Assessment
  readonly standing: Standing
}

export function vesselOf(fleet: Fleet, ship: Ship, rules: Rules): Vessel {
  const assessment = assess(designOf(fleet, ship), rules)
  return { ship, assessment, standing: standingOf(assessment, ship.condition) }
}

/** Every ship, in the fleet's order. Only what an edit touched is worked out again. */
export const muster = memoised((fleet: Fleet, rules: Rules): readonly Vessel[] =>
  fleet.ships.map((ship) => vesselOf(fleet, ship, rules)),
)
