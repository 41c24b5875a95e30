// What is stored of a battle: its setup and orders, and what they came to.
import type { Campaign } from '../rules/campaign'
import type { Battle } from './battle'
import type { LogLine } from './log'
import type { Order } from './orders'
import type { SideReport } from './report'
import type { Setup } from './setup'
import type { WrittenBack } from './write-back'

export type BattleState = Omit<Battle, 'setup' | 'events'>

/** Names the code and the data of the rules. */
export interface RulesVersion {
  readonly release: string
  /** A fingerprint of the figures, house rules included. */
  readonly data: string
}

/** A battle after so many of its orders, in a form that needs no replay. */
export interface Checkpoint {
  readonly orderCount: number
  readonly playedUnder: RulesVersion
  readonly state: BattleState
  readonly report: readonly SideReport[]
  readonly log: readonly LogLine[]
}

export interface BattleRecord {
  readonly name: string
  readonly setup: Setup
  readonly orders: readonly Order[]
  /** As it stood at the start, so that no later house rule changes what happened. */
  readonly campaign: Campaign
  /** Where the battle stood when the rules last changed under it. Replay and undo go back no further. */
  readonly resumedFrom?: Checkpoint
  /**
   * Where it was left, unless that is `resumedFrom`, whose log its own carries on. A battle with neither is one that
   * version 1 stored.
   */
  readonly latest?: Checkpoint
  /** Orders that were taken back and can be given again, the next first. */
  readonly undone?: readonly Order[]
  /** The places, among the orders and then the undone, of those that captains gave in the wake of a player's. */
  readonly followers?: readonly number[]
  readonly writtenBack?: readonly WrittenBack[]
  /** By side, the doctrine of the captains who run it, or null for a player. */
  readonly captains?: readonly (string | null)[]
  /** Its encounter's, as they stood at the start. They are outside the set-up so that no scene, log or report has them. */
  readonly briefing?: string
  readonly gmNotes?: string
}

/** How many orders had been given at the earliest moment that can be replayed. */
export function firstOrderCount({ resumedFrom }: BattleRecord): number {
  return resumedFrom?.orderCount ?? 0
}

export function isFromVersion1({ latest, resumedFrom }: BattleRecord): boolean {
  return !latest && !resumedFrom
}
