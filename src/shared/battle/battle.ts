// A battle as it stands: plain data, of which each order makes a new copy that shares what did not change.
import type { SlotId, WholeSlotId } from '../design/slots'
import type { Condition } from '../ship/condition'
import type { Vector } from '../vector'
import type { Plume } from '../gunnery/collisions'
import type { Firing } from '../gunnery/firing'
import type { Aspect, CalledMark } from '../gunnery/hit-location'
import type { Aim, Landed } from '../gunnery/to-hit'
import type { DiceState } from '../dice-source'
import type { BattleEvent, FiredBy } from './events'
import type { Ending, Fate } from './fates'
import type { Motion } from './movement/movement-system'
import type { Mission, Sighting } from './orders'
import type { Setup } from './setup'

/** B2. Initiative ends the first; damage, hull rolls and morale need no orders, and follow the last arrival. */
export const PHASES = {
  orders: 'Orders',
  movement: 'Movement',
  fire: 'Fire',
  interception: 'Interception',
  over: 'Over',
} as const

export type Phase = keyof typeof PHASES

/** G9: it points away from the drive. */
export interface TrailedPlume extends Plume {
  readonly direction: Vector
}

export interface Combatant {
  /** Its place in `ships`, here and in the setup. */
  readonly id: number
  readonly side: number
  readonly fate: Fate
  readonly fleeing: boolean
  readonly crewScore: number
  readonly condition: Condition
  /** B2: its condition when fire opened. It fires and dodges as that, whatever hits it meanwhile. */
  readonly opening: Condition | null
  readonly motion: Motion
  /** Where it began the round. */
  readonly from: Vector
  /** B12: higher for the ship that came into its hex later. */
  readonly arrived: number
  readonly initiative: number
  /** F6: what its crew has felt this round. */
  readonly feltG: number
  /** G9: of this round's burn. */
  readonly plume: TrailedPlume | null
  /** F6: how long its crew still needs to get protected. It is left out once the crew is. */
  readonly unprotectedSeconds?: number
  /** It cannot fire this round: thrust has left no one able to (F6), or it is surprised (B20). */
  readonly isSilenced?: boolean
  /** F6: it may burn harder than its crew can bear. Only a copy made by `burningHard` has this, and no battle keeps it. */
  readonly burnsHard?: boolean
  /** B22: the places, among its posts, of those whose roll holds for this round. Left out until they have rolled. */
  readonly succeeded?: readonly number[]
  /** B22: the slot that its engineer has chosen to mend next. */
  readonly mending?: WholeSlotId
  /** This round: by weapon group, the weapons that have fired or intercepted; and the packs launched. */
  readonly fired: Readonly<Partial<Record<string, number>>>
  readonly packsLaunched: number
  readonly ramming: { readonly target: number; readonly sighting: Sighting | null } | null
  /** B14: every craft of its flight in order, the lost included. */
  readonly flight: readonly number[] | null
  readonly mission: Mission | null
  readonly carrier: number | null
  /** How far into this round, or past it, its hangars are busy. */
  readonly hangarSeconds: number
  /** G14: the order of power from the next round. */
  readonly nextPower: readonly SlotId[] | null
  /** G12: the round at whose end it blows up. */
  readonly explodesAfter: number | null
  /** G13 and B16: the losses that it has already rolled for. */
  readonly hpLostRolled: number
  readonly sectionsRolled: number
}

/** Projectiles, pulses or a pellet pack, on their way. */
export interface Salvo {
  readonly id: number
  readonly ship: number
  readonly target: number
  /** The id of a weapon type or a pack type. */
  readonly weapon: string
  readonly firedBy?: FiredBy
  readonly shots: number
  readonly firing: Firing
  readonly aim: Aim
  /** B13: the weapon group that must still bear for the sensor bonus. */
  readonly guidedBy: string | null
  readonly called: CalledMark | null
  /** B14: it comes from a flight. */
  readonly byFlight: boolean
  readonly origin: Vector
  /** The way that it flies, as the target sees it; or the aspect that was typed. */
  readonly approach: { readonly bearing: Vector } | { readonly aspect: Aspect }
  readonly launched: number
  readonly lands: number
  /** Known once it has arrived. */
  readonly hits: Landed | null
}

/** G7: a bomb-pumped laser that has yet to fire. */
export interface Bomb {
  readonly id: number
  readonly ship: number
  /** The id of its pack type. */
  readonly weapon: string
  readonly tons: number
  readonly position: Vector
  readonly velocity: Vector
  readonly launched: number
}

interface SideState {
  readonly assignsInterception: boolean
  /** B16: it has checked for being under half. */
  readonly shaken: boolean
}

export interface Battle {
  readonly setup: Setup
  readonly round: number
  readonly phase: Phase
  readonly sides: readonly SideState[]
  readonly ships: readonly Combatant[]
  /** Who is still to move, in order. One craft stands for its flight. */
  readonly queue: readonly number[]
  readonly salvos: readonly Salvo[]
  /** This round's arrivals. In the interception phase the first waits for its defender. */
  readonly arriving: readonly Salvo[]
  readonly bombs: readonly Bomb[]
  /** The last number given to a move, a salvo or a bomb. */
  readonly serial: number
  readonly diceState: DiceState
  /** For drawing lots, which no player is asked to roll. */
  readonly lotState: DiceState
  readonly ending: Ending | null
  /** What the last order brought about, and no more: a `BattleHistory` joins them up. */
  readonly events: readonly BattleEvent[]
}

export const NOTHING_FIRED: Combatant['fired'] = {}

export function isFighting({ fate }: Combatant): boolean {
  return fate === 'fighting'
}

export function isAwaited({ fate }: Combatant): boolean {
  return fate === 'awaited'
}

/** In action, or left there as a hulk or a wreck. */
export function isOnMap({ fate, carrier }: Combatant): boolean {
  return carrier === null && fate !== 'awaited' && fate !== 'fled'
}

/** In action, yet to arrive, or in the hangar of a ship that is either. */
export function isLeft({ fate }: Combatant): boolean {
  return fate === 'fighting' || fate === 'aboard' || fate === 'awaited'
}
