// The classes that a fleet is to be made of, before it is known how many there will be of each.
import type { Assessment } from '../../design/assessment'
import { craftCountOf } from '../../design/complement'
import type { Origin } from '../../fleet/fleet'
import type { Navy } from '../../rules/navy'
import type { MeasureId } from '../measures'
import type { Role } from '../roles'

export interface FleetGoal {
  readonly lead: Role
  readonly budget: number
  readonly measure?: MeasureId
  readonly navy?: Navy
  /** From 0 to 1: how far to stray from the usual mix, for the sake of a sum that comes out right. */
  readonly boldness: number
}

export interface ClassCandidate {
  readonly assessment: Assessment
  /** Of one ship with its complement, in the budget's measure. */
  readonly price: number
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
export function priceOfClass({ price, wing }: FleetClass): number {
  return price + (wing ? wing.count * wing.price : 0)
}

export function hullsOfClass({ assessment, wing }: FleetClass): number {
  return 1 + craftCountOf(assessment.design) + (wing?.count ?? 0)
}

/** As many of the craft as the hangars hold and the allowance buys. None if that is none. */
export function wingOf(craft: ClassCandidate, carrier: Assessment, allowance: number): Wing | undefined {
  const count = Math.min(
    Math.floor(carrier.hangarTons.value / craft.assessment.hull.massTons),
    Math.floor(allowance / craft.price),
    MOST_IN_A_WING,
  )
  return count > 0 ? { ...craft, count } : undefined
}
