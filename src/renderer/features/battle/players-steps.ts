// Which of a battle's orders the players may undo and redo: those given in their view, and none of the GM's.
import type { BattleRecord } from '@shared/battle/record'
import { hashOf } from '@shared/hash'
import { isObject } from '@shared/is-object'
import type { PlayersView } from './kept-view'

type Steps = PlayersView['steps']

/** An order that has been read back from the store has its fields in another order. */
function withSortedKeys(_key: string, value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value
}

function hashFrom({ orders, undone = [] }: BattleRecord, from: number): string {
  return hashOf(JSON.stringify([...orders, ...undone].slice(from), withSortedKeys))
}

/** The place from which every order, given or undone, is theirs. None once the GM has added to them in another tab. */
export function firstOwnStep(steps: Steps, record: BattleRecord): number | undefined {
  const isIntact = steps && steps.from <= record.orders.length && steps.hash === hashFrom(record, steps.from)
  return isIntact ? steps.from : undefined
}

/** Once the players have given more orders. */
export function stepsAfter(steps: Steps, before: BattleRecord, after: BattleRecord): Steps {
  const from = firstOwnStep(steps, before) ?? before.orders.length
  return { from, hash: hashFrom(after, from) }
}
