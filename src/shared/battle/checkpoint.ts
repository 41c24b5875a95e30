// Keeping what a battle's orders came to, and opening it as it was left when a replay would come to something else.
import { success, type Result } from '../result'
import type { Rules } from '../rules/rules'
import type { Battle } from './battle'
import { replayedLogAt, reportAt } from './history'
import type { LogLine } from './log'
import type { BattleRecord, BattleState, Checkpoint, RulesVersion } from './record'
import { replay, stateAt, type BattleHistory } from './replay'
import type { Setup } from './setup'

/**
 * The working is most of a log, and every order rewrites the record, so only the latest steps are stored. That is
 * all of a skirmish's. The rest comes from the replay, for as long as the rules stay the same.
 */
export const STORED_WORKING_STEPS = 1000

/** Sines and powers may differ in their last digits from one JavaScript engine to another. */
const TOLERANCE = 1e-10

function storedLogAt(history: BattleHistory, orderCount: number): LogLine[] {
  let room = STORED_WORKING_STEPS
  return replayedLogAt(history, orderCount)
    .reverse()
    .map((entry) => ((room -= entry.stepCount) >= 0 ? entry.withWorking() : entry.line))
    .reverse()
}

function storedState(battle: Battle): BattleState {
  const state: BattleState & { setup?: unknown; events?: unknown } = { ...battle }
  delete state.setup
  delete state.events
  return state
}

function checkpointAt(history: BattleHistory, orderCount: number, playedUnder: RulesVersion): Checkpoint {
  return {
    orderCount,
    playedUnder,
    state: storedState(stateAt(history, orderCount)),
    report: reportAt(history, orderCount),
    log: storedLogAt(history, orderCount),
  }
}

/** The record as it is to be stored. The history is that of its orders. */
export function withLatest(
  record: BattleRecord,
  history: BattleHistory,
  playedUnder: RulesVersion,
): BattleRecord {
  const { resumedFrom, last } = history
  const latest = last === resumedFrom?.orderCount ? undefined : checkpointAt(history, last, playedUnder)
  return { ...record, resumedFrom, latest }
}

/** Of plain data, of which one may have been through JSON. Texts are compared by what `essence` makes of them. */
function isAlike(a: unknown, b: unknown, essence: (text: string) => string = String): boolean {
  if (typeof a === 'number' && typeof b === 'number')
    return Math.abs(a - b) <= TOLERANCE * Math.max(Math.abs(a), 1)
  if (typeof a === 'string' && typeof b === 'string') return a === b || essence(a) === essence(b)
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b
  return Object.keys({ ...a, ...b }).every((key) =>
    isAlike(Reflect.get(a, key), Reflect.get(b, key), essence),
  )
}

/** A sentence that has been reworded round the same figures tells of the same battle. */
function figuresIn(text: string): string {
  return String(text.match(/\d+/g))
}

/** What a crew feels matters only to hitting by steps, so elsewhere a difference need not cost a battle its undo. */
function decisiveState({ state }: Checkpoint, { toHit }: Setup): BattleState {
  return toHit === 'steps' ? state : { ...state, ships: state.ships.map((ship) => ({ ...ship, feltG: 0 })) }
}

/** The score decides nothing, so new prices need not cost a battle its undo. */
function outcomeOf({ report, log }: Checkpoint): unknown {
  return [report.map((side) => ({ ...side, score: null })), log]
}

function replaysTo(latest: Checkpoint, history: BattleHistory, setup: Setup): boolean {
  if (history.last < latest.orderCount) return false
  const replayed = checkpointAt(history, latest.orderCount, latest.playedUnder)
  return (
    isAlike(decisiveState(replayed, setup), decisiveState(latest, setup)) &&
    isAlike(outcomeOf(replayed), outcomeOf(latest), figuresIn)
  )
}

/**
 * If these rules would replay it to anything but what was left, it goes on from what was left. The record stays as it
 * is until its orders change, so that looking at a battle costs it nothing.
 */
export function openBattle(record: BattleRecord, rules: Rules): Result<BattleHistory> {
  const { latest, resumedFrom } = record
  const replayed = replay(record, rules)
  if (!latest) return replayed
  if (replayed.ok && replaysTo(latest, replayed.value, record.setup))
    return success({ ...replayed.value, leftAt: latest })
  const log = [...(resumedFrom?.log ?? []), ...latest.log]
  return replay({ ...record, resumedFrom: { ...latest, log } }, rules)
}
