// All that players and the GM can say to a battle. An order to one craft of a flight is an order to the flight.
import type { SectionId, SlotId, WholeSlotId } from '../design/slots'
import type { Condition } from '../ship/condition'
import type { Attack } from '../gunnery/attack'
import type { CalledMark } from '../gunnery/hit-location'
import type { Round } from '../gunnery/projectiles'
import type { Course } from '../rules/gunnery'
import type { Arc } from '../rules/weapon'
import type { GivenFate } from './fates'
import type { Move, Placement } from './movement/movement-system'

/** What was measured on the table. On a map it overrules the map. */
export interface Sighting {
  readonly rangeKm: number
  readonly closingKms: number
  /** What the target shows. */
  readonly section: SectionId
  /** The attacker's arc that the target lies in. Without it, every weapon bears. */
  readonly arc?: Arc
  /** G10. Without it, the sign of the closing speed decides. */
  readonly course?: Course
}

export interface Aiming {
  readonly sighting?: Sighting
  /** B2. Without it each weapon takes the better of the two. */
  readonly at?: 'end' | 'pass'
  /** G4. Guided, if the weapon has them. */
  readonly round?: Round
  /** G10: the GM's. More is better. */
  readonly modifier?: number
  /** G15 and G18 */
  readonly called?: CalledMark
}

/** Weapons of one group: all that are ready, unless counted. */
export interface Assigned {
  readonly weapon: string
  readonly count?: number
}

/** B15: the ship that a patrol guards, or a craft of the flight to intercept. */
export interface Mission {
  readonly kind: 'patrol' | 'intercept'
  readonly target: number
}

export interface Overruling {
  readonly condition?: Condition
  readonly placement?: Placement
  readonly fate?: GivenFate
  readonly fleeing?: boolean
  readonly crewScore?: number
  /** F6: an unprotected crew begins to get protected at once. */
  readonly unprotected?: boolean
  readonly initiative?: number
  readonly explodesAfter?: number | null
  /** Its weapons may fire again this round. */
  readonly reloaded?: boolean
}

interface Orders {
  /** Rolls for the stations and initiative; or lets the rest coast; or ends fire; or leaves the rest of interception to the app. */
  'end-phase': object

  // Before initiative
  mission: { ship: number; mission: Mission | null }
  /** Without `craft`, as many as the hangars can handle. */
  launch: { ship: number; craft?: readonly number[] }
  recover: { ship: number; craft: readonly number[] }
  /** One craft alone leaves its flight. */
  'form-flight': { ships: readonly number[] }

  // Movement
  /** F6: only a `hard` move may burn harder than leaves the crew able to act. */
  move: { ship: number; move: Move; hard?: boolean }
  /** In or out of turn. A fleeing ship runs, and a flight that is intercepting closes. */
  coast: { ships: readonly number[] }
  ram: { ship: number; target: number; sighting?: Sighting }

  // Fire
  /** Without `weapons`, everything that bears, of the whole flight. With them, those of this one ship. */
  fire: Aiming & { ship: number; target: number; weapons?: readonly Assigned[] }
  /** Each weapon still unused fires at the nearest enemy that it can hurt. Without `ships`, those of every side. */
  'fire-at-will': { ships?: readonly number[] }
  /** `load` is a place in the design's ordnance. */
  'launch-pack': Aiming & { ship: number; target: number; load: number }
  detonate: Aiming & { bomb: number; target: number }

  // Interception
  /** They roll in the order given. Without `weapons`, all that can, the best first. */
  intercept: { weapons?: readonly (Assigned & { readonly ship: number })[] }

  // At any time
  power: { ship: number; slots: readonly SlotId[] }
  /** B22: the disabled slot that its engineer is to mend next, or null to leave that to the app. */
  mend: { ship: number; slot: WholeSlotId | null }
  flee: { ships: readonly number[] }
  /** B16: their enemies give up the chase of these fleeing ships. */
  'let-go': { ships: readonly number[] }
  surrender: { ships: readonly number[] }
  'assign-interception': { side: number; byPlayer: boolean }

  // The GM's
  overrule: { ship: number; change: Overruling }
  /** A hit from anything else: a mine, debris, or a plume (G9) where there is no map. */
  strike: { target: number; attack: Attack; section: SectionId }
  /** Takes a salvo or a bomb off the map. */
  remove: { id: number }
  note: { text: string }
  'end-battle': { winner: number | null }
}

export type OrderKind = keyof Orders

export type OrderOf<Kind extends OrderKind> = Readonly<Orders[Kind]> & {
  readonly kind: Kind
  /** Totals from real dice, in the order that they are wanted. A null, and any roll past the last, is the seed's. */
  readonly rolls?: readonly (number | null)[]
}

export type Order = { [Kind in OrderKind]: OrderOf<Kind> }[OrderKind]
