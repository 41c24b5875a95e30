// What many battles come to. It holds only whole numbers, so that parts add up to the same in any order.
import { isLeft } from '../battle/battle'
import type { BattleEvent, EventKind } from '../battle/events'
import { weaponReports } from '../battle/report'
import { sceneOf, shipAt, type Scene } from '../battle/scene'
import { required } from '../required'
import { setupOfRun, type Matchup } from './matchup'
import { fight } from './trial'

/** The side that won, or none for a draw. */
export type BattleOutcome = number | null
export type Counts<Key> = ReadonlyMap<Key, number>

export interface SideTally {
  /** Battles, by the ships destroyed, put out of action or captured in them. */
  readonly losses: Counts<number>
  /** Ships, by design. */
  readonly held: Counts<number>
  readonly fled: Counts<number>
  /** By weapon. */
  readonly shots: Counts<string>
  readonly hpDealt: Counts<string>
  /** G17: of the enemy's projectiles that were on target. */
  readonly intercepted: number
  readonly interceptableHits: number
}

export interface Tally {
  readonly runs: number
  readonly outcomes: Counts<BattleOutcome>
  /** The first run that ended each way. */
  readonly examples: Counts<BattleOutcome>
  /** Draws in which the rounds ran out. */
  readonly timedOut: number
  readonly rounds: Counts<number>
  readonly sides: readonly SideTally[]
}

const NONE = new Map<never, number>()

export const NO_RUNS: Tally = {
  runs: 0,
  outcomes: NONE,
  examples: NONE,
  timedOut: 0,
  rounds: NONE,
  sides: [],
}

function joined<Key>(
  a: Counts<Key>,
  b: Iterable<readonly [Key, number]>,
  join = (x: number, y: number) => x + y,
): Counts<Key> {
  const counts = new Map(a)
  for (const [key, count] of b) {
    const earlier = counts.get(key)
    counts.set(key, earlier === undefined ? count : join(earlier, count))
  }
  return counts
}

function sidesAdded(a: SideTally | undefined, b: SideTally): SideTally {
  if (!a) return b
  return {
    losses: joined(a.losses, b.losses),
    held: joined(a.held, b.held),
    fled: joined(a.fled, b.fled),
    shots: joined(a.shots, b.shots),
    hpDealt: joined(a.hpDealt, b.hpDealt),
    intercepted: a.intercepted + b.intercepted,
    interceptableHits: a.interceptableHits + b.interceptableHits,
  }
}

export function added(a: Tally, b: Tally): Tally {
  return {
    runs: a.runs + b.runs,
    outcomes: joined(a.outcomes, b.outcomes),
    examples: joined(a.examples, b.examples, Math.min),
    timedOut: a.timedOut + b.timedOut,
    rounds: joined(a.rounds, b.rounds),
    sides: b.runs === 0 ? a.sides : b.sides.map((side, place) => sidesAdded(a.sides[place], side)),
  }
}

function sideTally(scene: Scene, side: number, events: readonly BattleEvent[]): SideTally {
  const ships = scene.ships.filter((ship) => ship.side === side)
  const [held, fled] = [ships.filter(isLeft), ships.filter(({ fate }) => fate === 'fled')]
  const byDesign = (some: typeof ships): Counts<number> =>
    joined(
      NONE as Counts<number>,
      some.map(({ id }) => [required(scene.setup.ships[id]).design, 1]),
    )
  const weapons = weaponReports(scene, side, events)
  let [intercepted, interceptableHits] = [0, 0]
  for (const event of events) {
    if (
      (event.kind !== 'interception' && event.kind !== 'damage') ||
      shipAt(scene, event.target).side !== side
    )
      continue
    if (event.kind === 'interception') intercepted += event.stopped
    else if (event.interceptable) interceptableHits += event.hits + event.missed
  }
  return {
    losses: new Map([[ships.length - held.length - fled.length, 1]]),
    held: byDesign(held),
    fled: byDesign(fled),
    shots: new Map(weapons.map(({ weapon, shots }) => [weapon, shots])),
    hpDealt: new Map(weapons.map(({ weapon, hpDealt }) => [weapon, hpDealt])),
    intercepted,
    interceptableHits,
  }
}

const COUNTED: ReadonlySet<EventKind> = new Set(['fire', 'damage', 'interception'])

function tallyOfRun(matchup: Matchup, run: number): Tally {
  const { doctrines, rules } = matchup
  const events: BattleEvent[] = []
  const last = fight(setupOfRun(matchup, run), doctrines, rules, (battle) => {
    for (const event of battle.events) if (COUNTED.has(event.kind)) events.push(event)
  })
  const { winner, cause } = required(last.ending ?? undefined)
  const scene = sceneOf(last, rules)
  return {
    runs: 1,
    outcomes: new Map([[winner, 1]]),
    examples: new Map([[winner, run]]),
    timedOut: Number(cause === 'time'),
    rounds: new Map([[last.round, 1]]),
    sides: scene.sides.map((_, side) => sideTally(scene, side, events)),
  }
}

/** Fights so many runs, from the one given. */
export function tallyOf(matchup: Matchup, first: number, count: number): Tally {
  let tally = NO_RUNS
  for (let run = first; run < first + count; run++) tally = added(tally, tallyOfRun(matchup, run))
  return tally
}
