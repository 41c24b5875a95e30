// C22: work on a fleet's ships. The work, its payment and its line in the log are one edit.
import type { Assessment } from '../design/assessment'
import { titleOf } from '../design/design'
import { sumOf, term, type Figure } from '../figure'
import { memoised } from '../memo'
import { rearmBill, refitBill, refuelBill, repairBill } from '../ship/bills'
import { isDamaged, rearmed, refuelled, repaired, type Condition } from '../ship/condition'
import { idsOf, type Vessel } from './assessed-ships'
import { keepsLog, payerOf, withBookings, type Booking } from './bookkeeping'
import { changeConditions, refit } from './edits'
import type { Fleet, Origin } from './fleet'
import { PAPERS_LIMITS } from './ships-papers'
import { hasBurned, hasFired } from './supplies'

export interface Work {
  /** As the log says it: "Repaired". */
  readonly done: string
  readonly billFor: (vessel: Vessel) => Figure
  readonly carryOut: (fleet: Fleet, ids: readonly string[]) => Fleet
}

export interface Service extends Work {
  readonly isDue: (condition: Condition) => boolean
}

function service(
  done: string,
  isDue: Service['isDue'],
  bill: typeof repairBill,
  change: (condition: Condition) => Condition,
): Service {
  const remembered = memoised(bill)
  return {
    done,
    isDue,
    billFor: ({ assessment, ship }) => remembered(assessment, ship.condition),
    carryOut: (fleet, ids) => changeConditions(fleet, ids, change),
  }
}

export const SERVICES = {
  repair: service('Repaired', isDamaged, repairBill, repaired),
  refuel: service('Refuelled', hasBurned, refuelBill, refuelled),
  rearm: service('Rearmed', hasFired, rearmBill, rearmed),
} as const

export function refitTo(latest: Assessment, origin?: Origin): Work {
  return {
    done: 'Refitted',
    billFor: ({ assessment, ship }) => refitBill(assessment, latest, ship.condition),
    carryOut: (fleet, ids) => refit(fleet, ids, latest.design, latest.rules, origin),
  }
}

/** One ship's is item by item, and that of several is class by class. */
export function billOfAll({ billFor }: Work, vessels: readonly Vessel[]): Figure {
  const [only] = vessels
  if (only && vessels.length === 1) return billFor(only)
  return sumOf(
    'C22',
    vessels.map((vessel) => term(titleOf(vessel.assessment.design), billFor(vessel).value, 'H')),
  )
}

function describeWork(done: string, { terms }: Figure): string {
  const text = `${done}: ${terms.map(({ label }) => label).join('; ')}.`
  return terms.length > 0 && text.length <= PAPERS_LIMITS.entry ? text : `${done}.`
}

/** Too little money never stops it: the purse goes below zero. */
export function withWorkDone(fleet: Fleet, work: Work, vessels: readonly Vessel[], date: string): Fleet {
  const bookings = vessels.flatMap((vessel): Booking[] => {
    const { ship } = vessel
    const [payer, isLogged] = [payerOf(fleet, ship), keepsLog(fleet, ship)]
    if (!payer && !isLogged) return []
    const bill = work.billFor(vessel)
    const payment = payer && bill.value !== 0 ? { paid: bill.value } : {}
    const line = { date, text: describeWork(work.done, bill), isWork: true, ...payment }
    return [{ ship, ...payment, ...(isLogged && { line }) }]
  })
  return work.carryOut(withBookings(fleet, bookings), idsOf(vessels))
}
