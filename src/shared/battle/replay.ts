// A battle is its setup and its orders. To undo is to go back a state, dice and all.
import { failure, success, type Failure, type Result } from '../result'
import type { Campaign } from '../rules/campaign'
import { required } from '../required'
import type { Rules } from '../rules/rules'
import type { WrittenBack } from './write-back'
import type { Battle } from './battle'
import { CURRENT_EDITION, VERSION_1_EDITION } from './editions'
import type { Order } from './orders'
import type { Setup } from './setup'
import { startBattle } from './start'
import { step } from './step'

/** What is stored. */
export interface BattleRecord {
  readonly name: string
  readonly setup: Setup
  readonly orders: readonly Order[]
  /** As it stood at the start, so that no later house rule changes what happened. */
  readonly campaign: Campaign
  /** Orders that were taken back and can be given again, the next first. */
  readonly undone?: readonly Order[]
  /** The places, among the orders and then the undone, of those that captains gave in the wake of a player's. */
  readonly followers?: readonly number[]
  /** How many of the orders, and then the undone, were given under version 1's rules. Without it, all were. */
  readonly version1Orders?: number
  readonly writtenBack?: readonly WrittenBack[]
  /** By side, the doctrine of the captains who run it, or null for a player. */
  readonly captains?: readonly (string | null)[]
}

type Played = Pick<BattleRecord, 'orders' | 'version1Orders'>

export interface BattleHistory {
  /** The start, and then the battle after each order. */
  readonly states: readonly Battle[]
  /** Why it stops short, if it does: the rules have been changed since an order was given. */
  readonly stoppedBy: Failure | null
}

/** Carries on from states that the first of these orders are known to lead to. */
export function replayOnward(
  known: readonly Battle[],
  { orders, version1Orders = Infinity }: Played,
  rules: Rules,
): BattleHistory {
  const states = [...known]
  for (const order of orders.slice(known.length - 1)) {
    const edition = states.length > version1Orders ? CURRENT_EDITION : VERSION_1_EDITION
    const next = step(required(states.at(-1)), order, rules, 'working', edition)
    if (!next.ok)
      return { states, stoppedBy: failure(next.code, `Order ${states.length} is refused: ${next.message}`) }
    states.push(next.value)
  }
  return { states, stoppedBy: null }
}

export function replay(played: Played & Pick<BattleRecord, 'setup'>, rules: Rules): Result<BattleHistory> {
  const start = startBattle(played.setup, rules)
  return start.ok ? success(replayOnward([start.value], played, rules)) : start
}
