// C22: purses, and the lines of a ship's log.
import { titleOf } from '../design/design'
import { exact } from '../figure'
import { formatMoney } from '../words'
import { carrierOf } from './carried-craft'
import type { Fleet, Ship } from './fleet'
import { linesById, MOST_LOG_ENTRIES, type ShipLogEntry } from './ships-papers'

/** Whether work and battles write in her log, which they would otherwise start for every ship of a navy. */
export function keepsLog({ ourShip }: Fleet, { id, log, purse, people }: Ship): boolean {
  return id === ourShip || purse !== undefined || Boolean(log?.length || people?.some(({ name }) => name))
}

export function isLogFull({ log = [] }: Ship): boolean {
  return log.length >= MOST_LOG_ENTRIES
}

/** Whose purse her bills come out of: her own, her fleet's, her carrier's or no one's. */
export function payerOf(fleet: Fleet, ship: Ship): Fleet | Ship | undefined {
  return [ship, fleet, carrierOf(fleet, ship)].find((holder) => holder?.purse !== undefined)
}

export function describeDebt(holder: Fleet | Ship): string {
  return `The purse of ${titleOf(holder)} is ${formatMoney(-(holder.purse ?? 0))} overdrawn.`
}

export interface Booking {
  readonly ship: Ship
  /** In dollars; less than nothing for money that comes in. */
  readonly paid?: number
  /** A full log does not take it: see `isLogFull`. */
  readonly line?: ShipLogEntry
  readonly change?: Partial<Ship>
}

/** Changes each ship, pays for that and writes it down, in one pass over the fleet. */
export function withBookings(fleet: Fleet, bookings: readonly Booking[]): Fleet {
  const owed = new Map<Fleet | Ship | undefined, number>()
  for (const { ship, paid = 0 } of bookings) {
    const payer = payerOf(fleet, ship)
    owed.set(payer, (owed.get(payer) ?? 0) + paid)
  }
  const settled = <Holder extends Fleet | Ship>(holder: Holder): Holder => {
    const dollars = owed.get(holder)
    return dollars ? { ...holder, purse: exact((holder.purse ?? 0) - dollars) } : holder
  }
  const byShip = new Map(bookings.map((booking) => [booking.ship, booking]))
  const ships = fleet.ships.map((ship) => {
    const { line, change } = byShip.get(ship) ?? {}
    const written = line && !isLogFull(ship) ? { log: [...(ship.log ?? []), line] } : undefined
    return change || written ? { ...settled(ship), ...change, ...written } : settled(ship)
  })
  return { ...settled(fleet), ships }
}

/** A full log takes no line, and so no money moves. */
export function addLogLine(fleet: Fleet, ship: Ship, line: ShipLogEntry): Fleet {
  return isLogFull(ship) ? fleet : withBookings(fleet, [{ ship, line, paid: line.paid }])
}

/** The purse makes up any difference in the line's money. */
export function editLogLine(fleet: Fleet, ship: Ship, place: number, line: ShipLogEntry): Fleet {
  const { log = [] } = ship
  const paid = (line.paid ?? 0) - (log[place]?.paid ?? 0)
  const corrected = {
    ...line,
    id: [...linesById(ship).keys()][place],
    corrections: (line.corrections ?? 0) + 1,
  }
  return withBookings(fleet, [{ ship, paid, change: { log: log.with(place, corrected) } }])
}

/** The purse stays as it is, so that old lines can be cleared away. */
export function removeLogLine(fleet: Fleet, ship: Ship, place: number): Fleet {
  const log = ship.log?.toSpliced(place, 1)
  const left = linesById({ log })
  const gone = [...linesById(ship).keys()].filter((id) => !left.has(id))
  const removedLines = [...(ship.removedLines ?? []), ...gone].slice(-MOST_LOG_ENTRIES)
  return withBookings(fleet, [{ ship, change: { log, removedLines } }])
}
