// B1: all that a battle starts from. It needs no fleet and no library. Ships, sides and designs go by their places in it.
import type { Design } from '../design/design'
import type { Person } from '../fleet/people'
import type { Condition } from '../ship/condition'
import type { Vector } from '../vector'
import type { MapScale } from '../rules/flight'
import type { ToHitMethod, Movement, Options } from '../rules/options'
import type { Placement } from './movement/movement-system'

/** B19. A `ship` is an enemy to disable, or one of the side's own to protect. */
export type Objective =
  | { readonly kind: 'escape' | 'get-past' }
  | { readonly kind: 'disable'; readonly ship: number }
  | { readonly kind: 'hold-out'; readonly rounds: number }
  | { readonly kind: 'protect'; readonly ship: number; readonly rounds: number }

export interface Side {
  readonly name: string
  readonly colour: string
  /** G17: its player assigns interception. Otherwise the app does. */
  readonly assignsInterception: boolean
  /** Left out, it is out to destroy or drive off the enemy. */
  readonly objective?: Objective
  /** B20: it coasts through the first round, and holds its fire. */
  readonly surprised?: boolean
  /** The others take it for a friend until fire opens, so even a surprised side sees it. No rule of combat reads this. */
  readonly isDisguised?: boolean
}

/** B19: the ship that a side is to protect or to disable, if its objective names one. */
export function keyShipOf({ objective }: Side): number | undefined {
  return objective && 'ship' in objective ? objective.ship : undefined
}

export interface Entrant {
  readonly name: string
  readonly side: number
  readonly design: number
  readonly condition: Condition
  readonly crewScore: number
  /** B22: as `peopleOf` gives them, the captain by name. Left out if there are none. */
  readonly people?: readonly Person[]
  /** F6: its crew is caught out of its protection. */
  readonly unprotected?: boolean
  /** Where it came from, for writing the damage back. */
  readonly fleetId: string
  readonly shipId: string
  /** B14: craft of one side with the same number fly together. */
  readonly flight: number | null
  /** The ship that it starts aboard. */
  readonly carrier: number | null
  readonly placement: Placement
  /** B20: the round in which a reinforcement comes on to the map. */
  readonly arrives?: number
}

export interface Planet {
  readonly name: string
  readonly position: Vector
  readonly diameterKm: number
}

export interface Setup {
  readonly scale: MapScale
  readonly movement: Movement
  /** The models are on a table, and range, closing speed and aspect are typed. */
  readonly mapless: boolean
  readonly toHit: ToHitMethod
  /** Laid over the options of the rules. */
  readonly options: Partial<Options>
  /** As for `seedDice`: a simulation gives each trial its own stream. */
  readonly seed: number
  readonly stream: number
  readonly sides: readonly Side[]
  readonly designs: readonly Design[]
  readonly ships: readonly Entrant[]
  readonly planets: readonly Planet[]
}
