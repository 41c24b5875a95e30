// C22: a battle's line in a ship's log. It tells only what befell her, since the battle's name and her enemy's may be the GM's secrets.
import { isLogFull, keepsLog, withBookings, type Booking } from '../fleet/bookkeeping'
import { STATUSES, type Fleet, type Ship } from '../fleet/fleet'
import { sum } from '../figure'
import { required } from '../required'
import type { Condition } from '../ship/condition'
import { counted, formatExact, inSentence, listed } from '../words'
import { isAwaited, type Battle } from './battle'
import { shipAt } from './scene'
import type { Return, WrittenBack } from './write-back'

function describeOutcome({ setup }: Battle, { ship, condition, lost }: WrittenBack): string {
  const before = required(setup.ships[ship]).condition
  const shotsOf = ({ shotsFired }: Condition): number => sum(Object.values(shotsFired).map(Number))
  const hp = condition.hpLost - before.hpLost
  const shots = shotsOf(condition) - shotsOf(before)
  const earlier = new Map(Object.entries(before.systems))
  const hits = Object.entries(condition.systems).filter(([slot, state]) => state !== earlier.get(slot)).length
  const events = [
    shots > 0 && `fired ${counted(shots, 'shot')}`,
    hp > 0 && `lost ${formatExact(hp)} HP`,
    hits > 0 && `had ${counted(hits, 'system')} knocked out`,
    lost ? `ended it ${inSentence(STATUSES[lost])}` : hp <= 0 && hits === 0 && 'came through unharmed',
  ]
  return `Fought a battle. She ${listed(events.filter((event) => event !== false))}.`
}

export interface BattleToLog {
  /** The stored battle's, which marks its line. */
  readonly id: string
  readonly battle: Battle
  /** What has been written back before. */
  readonly earlier: readonly WrittenBack[]
}

function logKeepers(fleet: Fleet, returns: readonly Return[], battle: Battle): [Ship, Return][] {
  const byId = new Map(returns.map((back) => [back.shipId, back]))
  return fleet.ships.flatMap((ship): [Ship, Return][] => {
    const back = byId.get(ship.id)
    const tookPart = back?.state === 'written' && !isAwaited(shipAt(battle, back.ship))
    return tookPart && keepsLog(fleet, ship) ? [[ship, back]] : []
  })
}

/** The ships that show what the battle did, and whose logs do not yet tell of it. */
export function shipsToLog(fleet: Fleet, returns: readonly Return[], { id, battle }: BattleToLog): Ship[] {
  return logKeepers(fleet, returns, battle)
    .map(([ship]) => ship)
    .filter(({ log }) => !log?.some((line) => line.battle === id))
}

/** A battle has one line. A later writing back corrects it, unless a player has put it in other words. */
export function withBattleLogged(
  fleet: Fleet,
  returns: readonly Return[],
  { id, battle, earlier }: BattleToLog,
  date: string,
): Fleet {
  const bookings = logKeepers(fleet, returns, battle).flatMap(([ship, back]): Booking[] => {
    const { log = [] } = ship
    const text = describeOutcome(battle, back)
    const line = log.find((one) => one.battle === id)
    if (!line) return isLogFull(ship) ? [] : [{ ship, line: { date, text, battle: id } }]
    const isAsWritten = earlier.some(
      (outcome) => outcome.ship === back.ship && describeOutcome(battle, outcome) === line.text,
    )
    return isAsWritten ? [{ ship, change: { log: log.with(log.indexOf(line), { ...line, text }) } }] : []
  })
  return withBookings(fleet, bookings)
}
