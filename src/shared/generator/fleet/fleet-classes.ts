// The classes that a fleet is to be made of, before it is known how many there will be of each.
import type { Assessment } from '../../design/assessment'
import { craftCountOf } from '../../design/complement'
import type { Origin } from '../../fleet/fleet'
import { priceWithCraft, valueOfShip } from '../../fleet/totals'
import type { Navy } from '../../rules/navy'
import type { Role } from '../roles'

export interface FleetGoal {
  readonly lead: Role
  readonly budget: number
  readonly navy?: Navy
  /** From 0 to 1: how far to stray from the usual mix, for the sake of a sum that comes out right. */
  readonly boldness: number
}

export interface ClassCandidate {
  readonly assessment: Assessment
  readonly origin?: Origin
}

/** The craft that each ship of a class carries. */
export interface Wing extends ClassCandidate {
  readonly count: number
}

export interface FleetClass extends ClassCandidate {
  /** Of the budget, against the other lines' shares. */
  readonly share: number
  readonly squadron: string
  readonly wing?: Wing
}

const MOST_IN_A_WING = 24

/** Of one ship with its complement or its wing. */
export function priceOfClass({ assessment, wing }: FleetClass): number {
  return priceWithCraft(assessment) + (wing ? wing.count * valueOfShip(wing.assessment) : 0)
}

export function hullsOfClass({ assessment, wing }: FleetClass): number {
  return 1 + craftCountOf(assessment.design) + (wing?.count ?? 0)
}

/** As many of the craft as the hangars hold and the dollars buy. None if that is none. */
export function wingOf(craft: ClassCandidate, carrier: Assessment, dollars: number): Wing | undefined {
  const count = Math.min(
    Math.floor(carrier.hangarTons.value / craft.assessment.hull.massTons),
    Math.floor(dollars / valueOfShip(craft.assessment)),
    MOST_IN_A_WING,
  )
  return count > 0 ? { ...craft, count } : undefined
}
