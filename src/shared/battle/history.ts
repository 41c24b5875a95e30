// The log as it is stored, and the report at any moment of a battle, on both sides of a change of rules.
import type { Figure } from '../figure'
import { describeStep, type WorkingStep } from '../gunnery/working'
import type { Battle } from './battle'
import { describeEvent, type LogLine } from './log'
import { storedNames } from './log-names'
import type { Checkpoint } from './record'
import { stateAt, type BattleHistory } from './replay'
import { reportOf, type SideReport } from './report'
import { sceneOf, type Scene } from './scene'
import { scoreOf } from './victory'

/** A line, whose working is put into words only when it is asked for. */
export interface LogEntry {
  readonly line: LogLine
  readonly stepCount: number
  withWorking(): LogLine
}

/** Every save words the whole log, so each state's part is worded once. A state belongs to one history. */
const entriesByState = new WeakMap<Battle, readonly LogEntry[]>()

function entryOf(line: LogLine, steps: readonly WorkingStep[]): LogEntry {
  let whole = steps.length === 0 ? line : undefined
  return {
    line,
    stepCount: steps.length,
    withWorking: () => (whole ??= { ...line, working: steps.map((step) => describeStep(step)) }),
  }
}

function entriesOf(state: Battle, orderCount: number, { rules }: BattleHistory): readonly LogEntry[] {
  const known = entriesByState.get(state)
  if (known) return known
  const names = storedNames(sceneOf(state, rules))
  const entries = state.events.map((event) =>
    entryOf(describeEvent(names, event, orderCount), 'working' in event ? event.working : []),
  )
  entriesByState.set(state, entries)
  return entries
}

function statesUpTo({ states, first }: BattleHistory, orderCount: number): Battle[] {
  return states.slice(0, orderCount - first + 1)
}

/** The part of the log that comes of the replay, which leaves out that of `resumedFrom`. */
export function replayedLogAt(history: BattleHistory, orderCount: number): LogEntry[] {
  return statesUpTo(history, orderCount).flatMap((state, place) =>
    entriesOf(state, history.first + place, history),
  )
}

/** Where the battle was left, the report is the stored one, with the HP and the prices of the rules of that time. */
function storedReportAt(
  { resumedFrom, leftAt }: BattleHistory,
  orderCount: number,
): Checkpoint['report'] | undefined {
  return [resumedFrom, leftAt].find((checkpoint) => checkpoint?.orderCount === orderCount)?.report
}

function sceneAt(history: BattleHistory, orderCount: number): Scene {
  return sceneOf(stateAt(history, orderCount), history.rules, history.edition)
}

export function reportAt(history: BattleHistory, orderCount: number): readonly SideReport[] {
  const stored = storedReportAt(history, orderCount)
  if (stored) return stored
  const events = statesUpTo(history, orderCount).flatMap((state) => state.events)
  return reportOf(sceneAt(history, orderCount), events, history.resumedFrom?.report)
}

export function scoreAt(history: BattleHistory, orderCount: number, side: number): Figure {
  return storedReportAt(history, orderCount)?.[side]?.score ?? scoreOf(sceneAt(history, orderCount), side)
}
