// Orders given, taken back and given again. It is all in the record, so undo outlives a restart.
// These change only the orders: `withLatest` then brings the rest of the record into step.
import type { Order } from './orders'
import { firstOrderCount, type BattleRecord } from './record'

/** As it was after so many of its orders, with nothing to redo. */
export function upTo(record: BattleRecord, count: number): BattleRecord {
  const { orders, followers = [] } = record
  return {
    ...record,
    orders: orders.slice(0, count),
    undone: [],
    followers: followers.filter((place) => place < count),
  }
}

/** They are undone together. What had been undone can no longer be redone. */
export function withOrders(record: BattleRecord, given: readonly Order[]): BattleRecord {
  if (given.length === 0) return record
  const { orders, followers = [], ...rest } = upTo(record, record.orders.length)
  return {
    ...rest,
    orders: [...orders, ...given],
    followers: [...followers, ...given.slice(1).map((_, index) => orders.length + 1 + index)],
  }
}

function undoneOrRedone(record: BattleRecord, direction: -1 | 1): BattleRecord {
  const all = [...record.orders, ...(record.undone ?? [])]
  const followers = new Set(record.followers)
  let count = record.orders.length + direction
  while (followers.has(count)) count += direction
  if (count < firstOrderCount(record) || count > all.length) return record
  return { ...record, orders: all.slice(0, count), undone: all.slice(count) }
}

export const takenBack = (record: BattleRecord): BattleRecord => undoneOrRedone(record, -1)
export const givenAgain = (record: BattleRecord): BattleRecord => undoneOrRedone(record, 1)
