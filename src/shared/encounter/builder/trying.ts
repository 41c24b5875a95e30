// Fighting an encounter for just as long as it may still be in its band.
import { sum } from '../../figure'
import { required } from '../../required'
import type { Matchup } from '../../simulation/matchup'
import { distributionOf } from '../../simulation/statistics'
import { added, NO_RUNS, tallyOf, type Tally } from '../../simulation/tally'
import { middleOf, type Difficulty } from '../difficulty'

/** Battles fought so far, at each point where the trial may stop. */
const STAGES = [4, 8, 16, 28, 48, 80, 130, 200, 300]
/** A trial of long battles ends early, once it has fought this many and done this much work. */
const ENOUGH = { runs: 130, work: 12_000 }
/** How far from the band's middle a trial may end. The rest of the band is left for the luck of its dice. */
const TOLERANCE = { strict: 0.04, loose: 0.075 }
/** A table has no time for a longer battle, and no fun from a shorter. */
const ROUNDS = { least: 2, most: 24 }

export interface Trial {
  readonly runs: number
  readonly chance: number
  /** The median. */
  readonly rounds: number
  /** In log-odds: how much easier it is than wanted. */
  readonly gap: number
  /** It is of a bad length, or too often drawn. */
  readonly isDull: boolean
  /** It was fought to the end, and is well within its band. */
  readonly suits: boolean
  /** A ship in one round of one battle is a unit. */
  readonly work: number
}

const logOdds = (chance: number): number => Math.log(chance / (1 - chance))

function trialIn(
  tally: Tally,
  { setup }: Matchup,
  aim: number,
  isStrict: boolean,
): Trial & { isOver: boolean } {
  const { runs, outcomes } = tally
  const [wins = 0, draws = 0] = [outcomes.get(0), outcomes.get(null)]
  const [chance, rounds] = [wins / runs, distributionOf(tally.rounds).median]
  const work = setup.ships.length * sum([...tally.rounds].map(([length, count]) => length * count))
  const isLast = runs === STAGES.at(-1) || (runs >= ENOUGH.runs && work >= ENOUGH.work)
  const luck = isLast ? 0 : Math.sqrt((aim * (1 - aim)) / runs)
  // A ship that is destroyed when it was to be disabled leaves no winner, so those draws are the point of the fight.
  const halfWins = setup.sides[0]?.objective?.kind === 'disable' ? 0 : draws / runs / 2
  const isNear = Math.abs(chance - aim) <= TOLERANCE[isStrict ? 'strict' : 'loose'] + luck
  const isDull =
    (halfWins > 0 && isNear && chance + halfWins > aim + TOLERANCE.loose + luck) ||
    (isStrict && (rounds < ROUNDS.least || rounds > ROUNDS.most))
  const suits = isNear && !isDull
  const gap = logOdds((wins + 0.5) / (runs + 1)) - logOdds(aim)
  return { runs, chance, rounds, gap, isDull, suits, work, isOver: isLast || !suits }
}

export function trialOf(matchup: Matchup, difficulty: Difficulty, isStrict: boolean): Trial {
  let tally = NO_RUNS
  for (let stage = 0; ; stage++) {
    tally = added(tally, tallyOf(matchup, tally.runs, required(STAGES[stage]) - tally.runs))
    const { isOver, ...trial } = trialIn(tally, matchup, middleOf(difficulty), isStrict)
    if (isOver) return trial
  }
}
