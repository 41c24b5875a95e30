// Battles as the log tells them.
import type { Battle } from '@shared/battle/battle'
import type { Reader } from '@shared/battle/log-names'
import type { Order } from '@shared/battle/orders'
import { replay, stateAt, type BattleHistory } from '@shared/battle/replay'
import { storyOf, type StoryPassage } from '@shared/battle/story/story'
import { coreRules } from '@shared/rules/core'
import { expect } from 'vitest'
import { valueOf } from './ships'

export function historyOf({ setup }: Pick<Battle, 'setup'>, orders: Order[], rules = coreRules) {
  const history = valueOf(replay({ setup, orders }, rules))
  expect(history.stoppedBy).toBeNull()
  return history
}

/** By round. */
export const storiesOf = (history: BattleHistory, reader: Reader = null, at = history.last) =>
  Array.from({ length: stateAt(history, at).round }, (_, place) => storyOf(history, at, place + 1, reader))

export const wordsOf = ({ text, outcome = '' }: StoryPassage) => `${text} ${outcome}`.trim()

export const sentencesOf = (history: BattleHistory, reader: Reader = null) =>
  storiesOf(history, reader).flat().map(wordsOf)

/** With every fold open. */
export const wholeTextOf = (history: BattleHistory, reader: Reader = null) =>
  storiesOf(history, reader)
    .flat()
    .flatMap((passage) => [
      wordsOf(passage),
      ...passage.lines().flatMap(({ text, working = [] }) => [text, ...working]),
    ])
    .join('\n')
