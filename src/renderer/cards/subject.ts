import type { Assessment } from '@shared/design/assessment'
import { FRESH } from '@shared/fleet/condition'
import { newShip, type Fleet } from '@shared/fleet/fleet'
import { muster, type Vessel } from '@shared/fleet/muster'
import { standingOf } from '@shared/fleet/standing'
import type { Rules } from '@shared/rules/rules'

/** What one card is about: a ship of a fleet, or a bare design standing as a new ship of its own name. */
export interface Subject extends Vessel {
  readonly fleet: Fleet | null
}

export function subjectOfDesign(assessment: Assessment): Subject {
  const ship = newShip('', assessment.design.name, '')
  return { ship, assessment, standing: standingOf(assessment, FRESH), fleet: null }
}

export function subjectsOfFleet(fleet: Fleet, rules: Rules): Subject[] {
  return muster(fleet, rules).map((vessel) => ({ ...vessel, fleet }))
}

/** The same ship repaired, refuelled and rearmed. */
export function fresh(subject: Subject): Subject {
  const ship = { ...subject.ship, condition: FRESH }
  return { ...subject, ship, standing: standingOf(subject.assessment, FRESH) }
}
