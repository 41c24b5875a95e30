// What to leave out of a habitat or a hold that is too full.
import { exact } from '../figure'

/** So many things, each of this size. */
export interface Lot {
  readonly count: number
  readonly size: number
}

/**
 * How many to take from each lot to be rid of the excess. Where one lot is enough, it is the one that loses least.
 * Otherwise the largest goes whole, and the rest are looked at again.
 */
export function countsToRemove(lots: readonly Lot[], excess: number): number[] {
  const offers = lots.flatMap(({ count, size }, index) => {
    const taken = size > 0 ? Math.min(Math.ceil(exact(excess / size)), count) : 0
    return taken > 0 ? [{ index, taken, freed: exact(taken * size) }] : []
  })
  offers.sort((a, b) => a.freed - b.freed)
  const best = offers.find(({ freed }) => freed >= excess) ?? offers.at(-1)
  if (!best) return lots.map(() => 0)
  const others = lots.with(best.index, { count: 0, size: 0 })
  return countsToRemove(others, exact(excess - best.freed)).with(best.index, best.taken)
}
