// Where rolls come from: a seed, or real dice on the table.
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { formatDice } from './dice'
import { failure, success, type Failure, type Result } from './result'

/** Whose rolls they are. Ships go by their places in a battle. */
export interface RollSubject {
  /** The one that acts. None for a hit that no ship is credited with. */
  readonly ship: number | null
  readonly attack?: { readonly weapon: string; readonly target: number }
  /** They are for the whole flight of the target, or of the ship if it has no target. */
  readonly isForFlight?: boolean
}

export interface RollNote {
  /** Such as "12 or less". */
  readonly needs?: string
  /** It finds what a hit has done aboard, so it is the target's roll and not the attacker's. */
  readonly isAboard?: boolean
}

/** All that a rule knows of dice. One is made for a step and thrown away: what is kept is a `DiceState`. */
export interface Dice {
  /** The total. The label says what the roll is for, as a player would be asked for it. */
  roll(count: number, sides: number, label: string): number
  /** Only dice that can ask have these two. A call with `?.` does not work out its argument, so a simulation pays nothing. */
  setSubject?(subject: RollSubject): void
  /** It holds for one roll, where a subject holds until the next is set. */
  noteNext?(note: RollNote): void
}

/** Plain data, to be saved with a battle and restored by undo. */
export type DiceState = readonly number[]

export interface SeededDice extends Dice {
  state(): DiceState
}

export interface WantedRoll extends RollNote {
  readonly count: number
  readonly sides: number
  readonly label: string
  readonly subject?: RollSubject
}

export interface Roll extends WantedRoll {
  readonly total: number
}

/** Seed and stream are 32-bit integers. Each stream of a seed is unrelated to the rest: one for each trial. */
export function seedDice(seed: number, stream = 0): DiceState {
  const generator = xoroshiro128plusFromState([-1, ~seed, seed | 0, stream | 0])
  // Neighbouring seeds would otherwise open with nearly the same rolls.
  generator.jump()
  return generator.getState()
}

export function diceFrom(state: DiceState): SeededDice {
  const generator = xoroshiro128plusFromState(state)
  return {
    roll(count, sides) {
      let total = 0
      for (let die = 0; die < count; die++) total += uniformInt(generator, 1, sides)
      return total
    },
    state: () => generator.getState(),
  }
}

export interface Played<T> {
  readonly rolls: readonly Roll[]
  /** What came of it, or else the roll that it waits for. */
  readonly outcome: { readonly value: T; readonly state: DiceState } | { readonly wanted: WantedRoll }
}

/**
 * Plays a pure step with the totals typed so far, and records every roll. A null leaves that one roll to the
 * seed. When the totals run out it asks for the next, to be played again with one more; with `rest: 'seed'`
 * it rolls all that remain.
 */
export function playWith<T>(
  step: (dice: Dice) => T,
  state: DiceState,
  typed: readonly (number | null)[] = [],
  rest: 'ask' | 'seed' = 'seed',
): Result<Played<T>> {
  const seeded = diceFrom(state)
  const rolls: Roll[] = []
  const unanswered: WantedRoll[] = []
  let subject: RollSubject | undefined
  let note: RollNote = {}
  const value = step({
    setSubject: (next) => (subject = next),
    noteNext: (next) => (note = next),
    roll(count, sides, label) {
      const roll = { count, sides, label, subject, ...note }
      note = {}
      const given = typed[rolls.length]
      // The step runs on to its end on seeded rolls, and what comes of that is thrown away.
      if (
        unanswered.length > 0 ||
        (given === undefined ? rest === 'ask' : !isPossible(given, count, sides))
      ) {
        unanswered.push(roll)
        return seeded.roll(count, sides, label)
      }
      const total = given ?? seeded.roll(count, sides, label)
      rolls.push({ ...roll, total })
      return total
    },
  })
  const [wanted] = unanswered
  if (!wanted) return success({ rolls, outcome: { value, state: seeded.state() } })
  if (rolls.length === typed.length) return success({ rolls, outcome: { wanted } })
  return impossibleRoll(wanted)
}

export function impossibleRoll({ count, sides, label }: WantedRoll): Failure {
  return failure(
    'impossible-roll',
    `${label}: ${formatDice(count, sides)} gives a whole number from ${count} to ${count * sides}.`,
  )
}

function isPossible(total: number | null, count: number, sides: number): boolean {
  return total === null || (Number.isInteger(total) && total >= count && total <= count * sides)
}
