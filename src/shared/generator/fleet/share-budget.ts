// How many of each class, so that nearly all of a budget is spent.
import { sum } from '../../figure'
import { MAX_SHIPS } from '../../fleet/fleet'
import { ranked } from '../choosing'
import { hullsOfClass, priceOfClass, type FleetClass } from './fleet-classes'

export const LEAST_SPENT = 0.9

/** Past this, no more ships are bought merely to use up the change. */
const WELL_SPENT = 0.97
/** More of one class than this is a swarm, which is bought only when larger ships cannot take the money. */
const MOST_BY_SHARE = 36
const MOST_TRIES = 20_000

export interface Purchase {
  readonly line: FleetClass
  readonly count: number
}

export function spentOn(purchases: readonly Purchase[]): number {
  return sum(purchases.map(({ line, count }) => count * priceOfClass(line)))
}

/** One of each class with a share while the money lasts, then each up to its share, then the dearest that fit. */
function byShares(lines: readonly FleetClass[], budget: number): Purchase[] {
  const counts = new Map<FleetClass, number>()
  let [left, room] = [budget, MAX_SHIPS]
  function buy(line: FleetClass, wanted: number): void {
    const [price, hulls] = [priceOfClass(line), hullsOfClass(line)]
    const count = Math.max(Math.min(wanted, Math.floor(left / price), Math.floor(room / hulls)), 0)
    counts.set(line, (counts.get(line) ?? 0) + count)
    left -= count * price
    room -= count * hulls
  }
  const shares = sum(lines.map(({ share }) => share))
  const sharing = lines.filter(({ share }) => share > 0)
  for (const line of sharing) buy(line, 1)
  for (const line of sharing)
    buy(line, Math.min(Math.floor((budget * line.share) / shares / priceOfClass(line)), MOST_BY_SHARE) - 1)
  for (const [among, enough] of [
    [sharing, WELL_SPENT],
    [lines, LEAST_SPENT],
  ] as const) {
    for (const line of ranked(among, priceOfClass))
      buy(line, Math.ceil((left - budget * (1 - enough)) / priceOfClass(line)))
  }
  return lines.map((line) => ({ line, count: counts.get(line) ?? 0 }))
}

/** For when ships are so dear that only some mixes come near the budget, or so cheap that hulls run out. */
function bySearch(lines: readonly FleetClass[], budget: number): Purchase[] {
  const inOrder = ranked(lines, (line) => priceOfClass(line) / hullsOfClass(line))
  let [found, leastLeft, tries]: [Purchase[], number, number] = [[], budget, 0]
  function search(bought: readonly Purchase[], left: number, room: number): void {
    const line = inOrder[bought.length]
    if (!line) {
      if (left < leastLeft) [found, leastLeft] = [[...bought], left]
      return
    }
    const [price, hulls] = [priceOfClass(line), hullsOfClass(line)]
    // The leading class's first ship is paid for at the outset.
    const paid = line === lines[0] ? 1 : 0
    for (let count = Math.min(Math.floor(left / price), Math.floor(room / hulls)); count >= 0; count--) {
      if (leastLeft <= budget * (1 - WELL_SPENT) || tries++ > MOST_TRIES) return
      search([...bought, { line, count: count + paid }], left - count * price, room - count * hulls)
    }
  }
  const [lead] = lines
  if (lead) search([], budget - priceOfClass(lead), MAX_SHIPS - hullsOfClass(lead))
  return lines.flatMap((line) => found.find((purchase) => purchase.line === line) ?? [])
}

/** The first line leads, and must be affordable. It never spends more than the budget, or passes MAX_SHIPS. */
export function shareBudget(lines: readonly FleetClass[], budget: number): Purchase[] {
  const shared = byShares(lines, budget)
  const searched = spentOn(shared) < budget * LEAST_SPENT ? bySearch(lines, budget) : []
  return (spentOn(searched) > spentOn(shared) ? searched : shared).filter(({ count }) => count > 0)
}
