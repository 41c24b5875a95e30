// From a record's orders to every state that they lead to. To undo is to go back a state, dice and all.
import { success, type Failure, type Result } from '../result'
import { required } from '../required'
import type { Rules } from '../rules/rules'
import type { Battle } from './battle'
import { CURRENT_EDITION, type Edition } from './editions'
import type { Order } from './orders'
import type { BattleRecord, Checkpoint } from './record'
import { startBattle } from './start'
import { step } from './step'

/** The message says which order was refused. The reason is the refusal alone. */
type Stop = Failure & { readonly reason: string }

export interface BattleHistory {
  readonly rules: Rules
  readonly edition: Edition
  /** What it starts from, if not from the setup. */
  readonly resumedFrom?: Checkpoint
  /** Where it stood when it was opened, for as long as its orders lead there. */
  readonly leftAt?: Checkpoint
  /** All of the record's, those before `resumedFrom` included. */
  readonly orders: readonly Order[]
  /** The order counts of the first and the last of the states. */
  readonly first: number
  readonly last: number
  readonly states: readonly Battle[]
  /** Why it stops short of the last order, if it does. */
  readonly stoppedBy: Stop | null
}

/** The history of other orders from the same start. Only those after the first that differs are carried out. */
export function replayOnward(known: BattleHistory, orders: readonly Order[]): BattleHistory {
  if (orders === known.orders) return known
  const { rules, edition, first } = known
  let last = first
  while (last < known.last && orders[last] === known.orders[last]) last++
  const states = known.states.slice(0, last - first + 1)
  const leftAt = known.leftAt && known.leftAt.orderCount <= last ? known.leftAt : undefined
  let stoppedBy: Stop | null = null
  for (const order of orders.slice(last)) {
    const next = step(required(states.at(-1)), order, rules, 'working', edition)
    if (!next.ok) {
      stoppedBy = { ...next, message: `Order ${last + 1} is refused: ${next.message}`, reason: next.message }
      break
    }
    states.push(next.value)
    last++
  }
  return { ...known, leftAt, orders, last, states, stoppedBy }
}

/** It fails only if the setup cannot start. */
export function replay(
  { setup, orders, resumedFrom }: Pick<BattleRecord, 'setup' | 'orders' | 'resumedFrom'>,
  rules: Rules,
  edition: Edition = CURRENT_EDITION,
): Result<BattleHistory> {
  const start = resumedFrom ? success({ ...resumedFrom.state, setup, events: [] }) : startBattle(setup, rules)
  if (!start.ok) return start
  const first = resumedFrom?.orderCount ?? 0
  const unplayed = {
    rules,
    edition,
    resumedFrom,
    orders: [],
    first,
    last: first,
    states: [start.value],
    stoppedBy: null,
  }
  return success(replayOnward(unplayed, orders))
}

export function stateAt({ states, first }: BattleHistory, orderCount: number): Battle {
  return required(states[orderCount - first])
}
