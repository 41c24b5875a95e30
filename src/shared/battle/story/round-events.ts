// The events of one round, as far as a reader may know them.
import type { Battle } from '../battle'
import type { BattleEvent, EventKind, EventOf } from '../events'
import { namesFor, type LogNames, type Reader } from '../log-names'
import { stateAt, type BattleHistory } from '../replay'
import { sceneOf, type Scene } from '../scene'
import { eventsKnownTo } from './known-events'

interface LoggedEvent<Kind extends EventKind> {
  readonly event: EventOf<Kind>
  /** How many orders had been given, with the one that brought it about. */
  readonly orderCount: number
  /** From before that order, when a craft that it destroyed or scattered was still in its flight. */
  readonly names: LogNames
  readonly after: Scene
}

export type Logged<Kind extends EventKind = EventKind> = { [Each in EventKind]: LoggedEvent<Each> }[Kind]

export function ofKind<Kind extends EventKind>(all: readonly Logged[], ...kinds: Kind[]): Logged<Kind>[] {
  return all.filter((logged): logged is Logged & Logged<Kind> =>
    kinds.some((kind) => kind === logged.event.kind),
  )
}

export function eventsIn<Kind extends EventKind>(all: readonly Logged[], kind: Kind): EventOf<Kind>[] {
  return ofKind(all, kind).map(({ event }) => event)
}

/** The side whose ships did all of these, if one did. */
export function sideBehind(events: readonly Logged[]): number | undefined {
  const sides = events.map(({ event, names }) =>
    'ship' in event && event.ship !== null ? names.sideOf(event.ship) : undefined,
  )
  return new Set(sides).size === 1 ? sides[0] : undefined
}

/** The order that ends a round has events of that round, and then of the next. */
function partIn({ events, round: reached }: Battle, round: number): readonly BattleEvent[] {
  const turn = events.findIndex(({ kind }) => kind === 'round')
  return reached === round ? events.slice(turn + 1) : events.slice(0, turn)
}

/** The order counts of the first and last states, up to `at`, that have events of this round. */
export function spanOfRound(
  { states, first }: BattleHistory,
  at: number,
  round: number,
): [from: number, to: number] {
  const reaching = (least: number): number => {
    const place = states.findIndex((state) => state.round >= least)
    return place < 0 ? at : Math.min(first + place, at)
  }
  return [reaching(round), reaching(round + 1)]
}

export function eventsOfRound(history: BattleHistory, at: number, round: number, reader: Reader): Logged[] {
  const sceneAt = (orderCount: number): Scene =>
    sceneOf(stateAt(history, Math.max(orderCount, history.first)), history.rules, history.edition)
  const [from, to] = spanOfRound(history, at, round)
  return Array.from({ length: to - from + 1 }, (_, place) => from + place).flatMap((orderCount) => {
    const [before, after] = [sceneAt(orderCount - 1), sceneAt(orderCount)]
    const events = partIn(after, round)
    const names = namesFor(before, reader)
    const known = reader === null ? events : eventsKnownTo(reader, events, before, after)
    return known.map((event) => ({ event, orderCount, names, after }) as Logged)
  })
}
