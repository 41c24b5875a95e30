import type { Assessment } from '../design/assessment'
import { FRESH, type Condition } from '../ship/condition'
import type { Fleet } from '../fleet/fleet'
import { assessShips, vesselOfDesign, type Vessel } from '../fleet/assessed-ships'
import { fleetForPlayers, shipForPlayers } from '../fleet/players-copy'
import { currentStatsOf } from '../ship/current-stats'
import type { Rules } from '../rules/rules'

/** What one card is about: a ship of a fleet, or a bare design taken as a new ship of its own name. */
export interface CardSubject extends Vessel {
  readonly fleet: Fleet | null
}

export function subjectOfDesign(assessment: Assessment): CardSubject {
  return { ...vesselOfDesign(assessment), fleet: null }
}

export function subjectsOfFleet(fleet: Fleet, rules: Rules): CardSubject[] {
  return assessShips(fleet, rules).map((vessel) => ({ ...vessel, fleet }))
}

/** The ships of one fleet share one copy of it, as that is how a roster groups them. */
export function subjectsForPlayers(subjects: readonly CardSubject[]): CardSubject[] {
  const fleets = new Set(subjects.map(({ fleet }) => fleet))
  const copies = new Map([...fleets].map((fleet) => [fleet, fleet && fleetForPlayers(fleet)]))
  return subjects.map((subject) => ({
    ...subject,
    ship: shipForPlayers(subject.ship),
    fleet: copies.get(subject.fleet) ?? null,
  }))
}

/** The ships as they stand, or as new. Those in a like condition share it, and so share the work of layout. */
export function asPrinted(subjects: readonly CardSubject[], damage: boolean): CardSubject[] {
  const known = new Map<string, Condition>()
  return subjects.map((subject) => {
    const own = damage ? subject.ship.condition : FRESH
    const key = JSON.stringify(own)
    const condition = known.get(key) ?? own
    known.set(key, condition)
    return {
      ...subject,
      ship: { ...subject.ship, condition },
      currentStats: currentStatsOf(subject.assessment, condition),
    }
  })
}
