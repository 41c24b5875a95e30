// What happens in a battle, as data. `working` is empty when the step was asked for outcomes alone.
import type { SectionId, WholeSlotId } from '../design/slots'
import type { Vector } from '../vector'
import type { Attack } from '../gunnery/attack'
import type { WorkingStep } from '../gunnery/working'
import type { CrewProtection } from '../rules/harm-table'
import type { Ending, Fate } from './fates'
import type { Mission, Overruling } from './orders'

export type Cause =
  | 'hull'
  | 'explosion'
  | 'crash'
  | 'morale'
  | 'escape'
  | 'let-go'
  | 'adrift'
  | 'carrier'
  | 'order'
  | 'thrust'
  | 'arrival'
  | 'past'

type Working = readonly WorkingStep[]

/** The weapons that fired, for the log. It is left out where their type's name and the count of shots say it all. */
export interface FiredBy {
  readonly name: string
  readonly plural?: string
  readonly count: number
  /** C16: what of their effect is left to the GM, if anything. */
  readonly ruling: string
}

/** B22: `post` is a place among the ship's posts. */
export interface StationRoll {
  readonly post: number
  readonly roll: number
  readonly needed: number
}

/** A `weapon` is the id of a weapon type or a pack, or "ram" or "plume", or "strike" for the GM's. */
interface Events {
  round: { round: number }
  /** In the order of moving. */
  initiative: { rolls: readonly { readonly ship: number; readonly roll: number; readonly total: number }[] }
  /** B22: only of a ship with someone named aboard. */
  stations: { ship: number; rolls: readonly StationRoll[]; isMending: boolean }
  mended: { ship: number; slot: WholeSlotId }
  mission: { ship: number; mission: Mission | null }
  launch: { ship: number; craft: readonly number[] }
  recover: { ship: number; craft: readonly number[] }
  flight: { ships: readonly number[] }
  /** One for each craft of a flight. */
  move: { ship: number; path: readonly Vector[]; speed: number; deltaVKms: number; coasts: boolean }
  /** F6: what a hard burn, or any burn with an unprotected crew, has done. */
  harm: { ship: number; feltG: number; protection: CrewProtection }
  protected: { ship: number }
  ram: {
    ship: number
    target: number
    result: 'declared' | 'short' | 'dodged' | 'closing' | 'stopped' | 'late' | 'struck'
  }
  plume: { ship: number; target: number; lengthKm: number; attack: Attack; melees: number }
  /** `lands` is a round; none for a steady beam. */
  fire: {
    ship: number
    target: number
    weapon: string
    firedBy?: FiredBy
    shots: number
    rangeKm: number
    isPass: boolean
    lands: number | null
  }
  bomb: { ship: number; target: number; weapon: string }
  attack: {
    ship: number
    target: number
    weapon: string
    firedBy?: FiredBy
    shots: number
    hits: number
    working: Working
  }
  interception: { target: number; incoming: number; stopped: number; working: Working }
  damage: {
    ship: number | null
    target: number
    weapon: string
    section: SectionId
    hits: number
    /** G15 and G18: those that were lost to a call that failed. */
    missed: number
    /** The target was already destroyed, so they did nothing. */
    onWreck: boolean
    hpLost: number
    /** G17: they were of a kind that can be stopped. */
    interceptable: boolean
    /** What a roll of the best dice would still not get through. */
    harmless: boolean
    working: Working
  }
  hull: { ship: number; working: Working }
  morale: { ship: number; trigger: 'section' | 'half'; roll: number; needed: number }
  flee: { ship: number }
  fate: { ship: number; fate: Fate; cause: Cause }
  power: { ship: number; fromRound: number }
  overrule: { ship: number; change: Overruling }
  removed: { ship: number; weapon: string }
  note: { text: string }
  end: Ending
}

export type EventKind = keyof Events
export type EventOf<Kind extends EventKind> = { readonly kind: Kind } & Readonly<Events[Kind]>
export type BattleEvent = { [Kind in EventKind]: EventOf<Kind> }[EventKind]
