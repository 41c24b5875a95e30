// A set-up that is ready to be fought by captains any number of times.
import { setUp } from '../battle/forces'
import type { Order } from '../battle/orders'
import type { Setup } from '../battle/setup'
import { startBattle } from '../battle/start'
import { titleOf } from '../design/design'
import { FLEET_COLOURS, type Fleet } from '../fleet/fleet'
import { failure, success, type Result } from '../result'
import type { Rules } from '../rules/rules'
import { formatExact } from '../words'
import type { Doctrine } from './doctrines'
import { fight } from './trial'

export const DEFAULT_RUNS = 1000
export const MOST_RUNS = 100_000
export const MOST_SHIPS_A_SIDE = 200

export type Pair<T> = readonly [T, T]

export function both<T>(make: (side: 0 | 1) => T): Pair<T> {
  return [make(0), make(1)]
}

export interface Contender {
  readonly fleet: Fleet
  readonly doctrine: Doctrine
}

/** Plain data, which a worker can be sent. */
export interface Matchup {
  readonly setup: Setup
  /** By side. */
  readonly doctrines: readonly Doctrine[]
  readonly rules: Rules
}

/** Or why it cannot be fought. */
export function checkedMatchup(matchup: Matchup): Result<Matchup> {
  const { setup, rules } = matchup
  for (const [place, side] of setup.sides.entries()) {
    const ships = setup.ships.filter((ship) => ship.side === place).length
    if (ships > MOST_SHIPS_A_SIDE)
      return failure(
        'too-many-ships',
        `${titleOf(side)} has ${formatExact(ships)} active ships, and a matchup takes up to ${MOST_SHIPS_A_SIDE} a side.`,
      )
  }
  const start = startBattle(setup, rules)
  return start.ok ? success(matchup) : start
}

/** At the campaign's scale and start, with its ways of moving and hitting (B1). Ships fight as they now stand. */
export function matchupOf(
  contenders: Pair<Contender>,
  seed: number,
  rules: Rules,
  closingKms?: number,
): Result<Matchup> {
  const [a, b] = both((side) => contenders[side].fleet)
  const isTwin = titleOf(a) === titleOf(b)
  const colours = [a.colour, [b.colour, ...FLEET_COLOURS].find((colour) => colour !== a.colour)]
  const forces = [a, b].map((fleet, side) => ({
    contingents: [{ fleetId: '', fleet }],
    name: isTwin ? `${titleOf(fleet)} (${side === 0 ? 'A' : 'B'})` : titleOf(fleet),
    colour: colours[side],
  }))
  const setup = setUp(forces, { seed, closingKms }, rules)
  return checkedMatchup({ setup, doctrines: contenders.map(({ doctrine }) => doctrine), rules })
}

/** Runs count from 0, and each has a stream of dice to itself: it is the same battle whoever fights it, and when. */
export function setupOfRun({ setup }: Matchup, run: number): Setup {
  return { ...setup, stream: run }
}

export function ordersOfRun(matchup: Matchup, run: number): Order[] {
  const orders: Order[] = []
  fight(setupOfRun(matchup, run), matchup.doctrines, matchup.rules, (_, order) => orders.push(order))
  return orders
}
