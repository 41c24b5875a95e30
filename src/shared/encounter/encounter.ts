// A fight as the GM prepares it. It holds its own copy of every fleet, so its file needs no other.
import type { Terms } from '../battle/forces'
import type { Placement } from '../battle/movement/movement-system'
import type { Objective, Planet } from '../battle/setup'
import type { Fleet } from '../fleet/fleet'
import { DEFAULT_DOCTRINE, type Doctrine } from '../simulation/doctrines'

export const MOST_SIDES = 6
export const MOST_FORCES = 50
export const MOST_PLANETS = 100
/** Of an objective that is a matter of time. */
export const USUAL_ROUNDS = 8

export type ObjectiveKind = Objective['kind'] | 'destroy'

/** B19 */
export const OBJECTIVES: Readonly<Record<ObjectiveKind, string>> = {
  destroy: 'Destroy',
  disable: 'Disable',
  escape: 'Escape',
  'hold-out': 'Hold out',
  protect: 'Protect',
  'get-past': 'Get past',
}

/** B20 */
export const STARTS = {
  'head-on': 'Head on',
  chase: 'A chase',
  ambush: 'An ambush',
  'fast-pass': 'A fast pass',
  planet: 'At a planet',
} as const

export type StartKind = keyof typeof STARTS

/** What is left out is the usual for its kind. */
export interface EncounterStart {
  readonly kind: StartKind
  readonly apartHexes?: number
  /** How fast the sides are closing or, in a chase, drawing apart. */
  readonly speedKms?: number
}

/** What the GM has settled for one ship. */
export interface ShipPlan {
  /** In place of the one that the start gives it. */
  readonly placement?: Placement
  /** F6 */
  readonly unprotected?: boolean
  /** The one that its side protects, or that the enemy is to disable. Where none is marked, it is the side's first. */
  readonly isKey?: boolean
}

/** A fleet's active ships, or those of one of its squadrons. */
export interface EncounterForce {
  readonly fleet: Fleet
  /** The stored fleet that it follows, and that a battle's damage goes back to. */
  readonly fleetId?: string
  /** It is empty for the ships in no squadron, and left out for the whole fleet. */
  readonly squadron?: string
  /** B20: the round in which it comes as a reinforcement. */
  readonly arrives?: number
  /** The app added it to the party, for a suggested objective, and drops it for the next suggestion. */
  readonly isSuggested?: boolean
  /** By the ships' ids. */
  readonly plans: Readonly<Partial<Record<string, ShipPlan>>>
}

export interface EncounterSide {
  readonly forces: readonly EncounterForce[]
  readonly objective: ObjectiveKind
  /** How long it must hold out, or protect its ship. */
  readonly rounds: number
  /** How captains fight it: always for the odds, and in a battle unless it `isPlayed`. */
  readonly doctrine: Doctrine
  readonly isPlayed: boolean
  /** B20 */
  readonly surprised: boolean
  /** The party takes it for a friend: its briefing shows these ships even in an ambush, and names no objective. */
  readonly isDisguised?: boolean
  /** G17 */
  readonly assignsInterception: boolean
}

/** Those that differ from the campaign's. With no seed, each battle has new dice. */
export type EncounterTerms = Pick<
  Terms,
  'scale' | 'movement' | 'mapless' | 'toHit' | 'options' | 'inFlights' | 'seed'
>

export interface Encounter {
  readonly name: string
  /** The only words of it that the players see. */
  readonly briefing: string
  readonly gmNotes: string
  /** The first is the party. */
  readonly sides: readonly EncounterSide[]
  readonly start: EncounterStart
  readonly terms: EncounterTerms
  readonly planets: readonly Planet[]
}

export const NEW_ENCOUNTER_NAME = 'New encounter'

export function forceOf(fleet: Fleet, fleetId?: string): EncounterForce {
  return { fleet, ...(fleetId && { fleetId }), plans: {} }
}

export function sideOf(forces: readonly EncounterForce[]): EncounterSide {
  return {
    forces,
    objective: 'destroy',
    rounds: USUAL_ROUNDS,
    doctrine: DEFAULT_DOCTRINE,
    isPlayed: true,
    surprised: false,
    assignsInterception: false,
  }
}

export function newEncounter(
  party: readonly EncounterForce[],
  enemy: readonly EncounterForce[] = [],
): Encounter {
  return {
    name: NEW_ENCOUNTER_NAME,
    briefing: '',
    gmNotes: '',
    sides: [sideOf(party), sideOf(enemy)],
    start: { kind: 'head-on' },
    terms: {},
    planets: [],
  }
}

export function isTimed(objective: ObjectiveKind): boolean {
  return objective === 'hold-out' || objective === 'protect'
}
