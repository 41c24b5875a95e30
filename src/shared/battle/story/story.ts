// A round told as a short story, with the lines of the log folded under the sentences that they belong to.
import { describeStep } from '../../gunnery/working'
import { required } from '../../required'
import type { Battle } from '../battle'
import { describeEvent, type LogLine } from '../log'
import type { Reader } from '../log-names'
import { stateAt, type BattleHistory } from '../replay'
import { sceneOf } from '../scene'
import { eventsOfRound, spanOfRound, type Logged } from './round-events'
import { sentencesOf, type Sentence } from './sentences'

export interface StoryPassage extends Omit<Sentence, 'events'> {
  /** Stays the same while the round goes on, for as long as its first event does. */
  readonly key: number
  /** How many orders had been given at the last of its events. */
  readonly orderCount: number
  /** They are put into words only when they are asked for. */
  lines(): readonly LogLine[]
}

/** By the last state of a round, so that an order retells only its own round. A state belongs to one history. */
const storiesByState = new WeakMap<Battle, Map<string, readonly StoryPassage[]>>()

function lineOf({ event, names, orderCount }: Logged): LogLine {
  const steps = 'working' in event ? event.working : []
  const line = describeEvent(names, event, orderCount)
  return steps.length === 0
    ? line
    : { ...line, working: steps.map((step) => describeStep(step, names.speed)) }
}

function passageOf({ events, ...words }: Sentence, all: readonly Logged[]): StoryPassage {
  let lines: readonly LogLine[] | undefined
  return {
    ...words,
    key: all.indexOf(required(events[0])),
    orderCount: required(events.at(-1)).orderCount,
    lines: () => (lines ??= events.map(lineOf)),
  }
}

/** From before a change of rules there are lines and no events, so nothing can be summed up or kept from a side. */
function storedPassages({ resumedFrom }: BattleHistory, round: number, reader: Reader): StoryPassage[] {
  let headings = 0
  const lines = (resumedFrom?.log ?? []).filter(({ isHeading }) => {
    if (isHeading) headings++
    return !isHeading && headings === round
  })
  const orderCount = lines.at(-1)?.orderCount
  if (orderCount === undefined) return []
  const passage = { key: -1, orderCount, isMinor: true, text: 'Played under earlier rules.' }
  if (reader !== null)
    return [{ ...passage, lines: () => [{ orderCount, rule: 'B18', text: 'Only the GM’s view tells it.' }] }]
  const outcome = lines.flatMap(({ rule, text }) => (rule === 'B1' ? text : [])).join(' ') || undefined
  return [{ ...passage, outcome, lines: () => lines }]
}

function replayedPassages(history: BattleHistory, at: number, round: number, reader: Reader): StoryPassage[] {
  if (round < stateAt(history, history.first).round) return []
  const last = sceneOf(stateAt(history, at), history.rules, history.edition)
  const events = eventsOfRound(history, at, round, reader)
  return sentencesOf(events, round, last, reader).map((sentence) => passageOf(sentence, events))
}

/** As far as the round had got after `at` orders. */
export function storyOf(
  history: BattleHistory,
  at: number,
  round: number,
  reader: Reader,
): readonly StoryPassage[] {
  const [, end] = spanOfRound(history, at, round)
  const state = stateAt(history, end)
  const stories = storiesByState.get(state) ?? new Map<string, readonly StoryPassage[]>()
  const key = `${round} ${reader}`
  const story = stories.get(key) ?? [
    ...storedPassages(history, round, reader),
    ...replayedPassages(history, end, round, reader),
  ]
  storiesByState.set(state, stories.set(key, story))
  return story
}
