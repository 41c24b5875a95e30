import type { Assessment } from '../design/assessment'
import { FRESH, type Condition } from '../ship/condition'
import { shipsInRosterOrder, type Fleet } from '../fleet/fleet'
import { assessShips, canServe, vesselOfDesign, type Vessel } from '../fleet/assessed-ships'
import { fleetForPlayers, shipForPlayers } from '../fleet/players-copy'
import { groupedBy } from '../grouped-by'
import { currentStatsOf } from '../ship/current-stats'
import type { Rules } from '../rules/rules'
import { isAnonymous, type Audience } from './options'

/** What one card is about: a ship of a fleet, or a bare design taken as a new ship of its own name. */
export interface CardSubject extends Vessel {
  readonly fleet: Fleet | null
  /** The number by which its enemies know it. A craft in a hangar has none. */
  readonly contact?: number
  /** What a battle calls its flight, where that goes by a whole side and not by one fleet. */
  readonly flightName?: string
}

export function subjectOfDesign(assessment: Assessment): CardSubject {
  return { ...vesselOfDesign(assessment), fleet: null }
}

export function subjectsOfFleet(fleet: Fleet, rules: Rules): CardSubject[] {
  return assessShips(fleet, rules).map((vessel) => ({ ...vessel, fleet }))
}

/**
 * Each fleet's ships in the order of its roster, with their contact numbers. Those are counted over the whole fleet,
 * so a ship has the same one whichever others are printed with it.
 */
export function inRosterOrder(subjects: readonly CardSubject[]): CardSubject[] {
  let contacts = 0
  return groupedBy(subjects, (subject) => subject.fleet ?? subject).flatMap((chosen) => {
    const [{ fleet }] = chosen
    const byId = new Map(chosen.map((subject) => [subject.ship.id, subject]))
    const ships = fleet ? shipsInRosterOrder(fleet) : [chosen[0].ship]
    return ships.flatMap(({ id, carriedBy }) => {
      const contact = carriedBy ? undefined : ++contacts
      const subject = byId.get(id)
      return subject ? { ...subject, contact } : []
    })
  })
}

/** An enemy meets neither the craft in a hangar nor the ships that are lost. */
export function shipsPrinted(subjects: readonly CardSubject[], audience: Audience): readonly CardSubject[] {
  return isAnonymous(audience)
    ? subjects.filter((subject) => !subject.ship.carriedBy && canServe(subject))
    : subjects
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
