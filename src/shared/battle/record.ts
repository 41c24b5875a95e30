// Orders given, taken back and given again. It is all in the record, so undo outlives a restart.
import type { Order } from './orders'
import type { BattleRecord } from './replay'

/** As it was after so many of its orders, with nothing to redo. */
export function upTo(record: BattleRecord, count: number): BattleRecord {
  const { orders, followers = [], version1Orders = Infinity } = record
  return {
    ...record,
    orders: orders.slice(0, count),
    undone: [],
    followers: followers.filter((place) => place < count),
    version1Orders: Math.min(version1Orders, count),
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

function travelled(record: BattleRecord, way: -1 | 1): BattleRecord {
  const all = [...record.orders, ...(record.undone ?? [])]
  const followers = new Set(record.followers)
  let count = record.orders.length + way
  while (followers.has(count)) count += way
  if (count < 0 || count > all.length) return record
  return { ...record, orders: all.slice(0, count), undone: all.slice(count) }
}

export const takenBack = (record: BattleRecord): BattleRecord => travelled(record, -1)
export const givenAgain = (record: BattleRecord): BattleRecord => travelled(record, 1)
