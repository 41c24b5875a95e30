// Fighting an encounter for just as long as it may still be in its band.
import { sum } from '../../figure'
import type { Matchup } from '../../simulation/matchup'
import { distributionOf } from '../../simulation/statistics'
import { added, NO_RUNS, tallyOf, type Tally } from '../../simulation/tally'
import { DIFFICULTIES, type Difficulty } from '../difficulty'

/** Battles fought so far, at each point where the trial may stop. */
const STAGES = [5, 10, 16, 28, 48, 80, 130, 200, 300]
/** A long trial may stop at this many, once it has done this much work. */
const ENOUGH = { runs: 130, work: 18_000 }
/** The builder aims within so much of the band's middle, which leaves the rest of the band for the luck of its dice. */
const TOLERANCE = 0.045
/** A table has no time for a longer battle, and no fun from a shorter. */
const ROUNDS = { least: 2, most: 24 }
const MOST_DRAWS = 0.1

export interface Trial {
  readonly tally: Tally
  readonly chance: number
  readonly rounds: number
  /** In log-odds: how much easier it is than wanted. */
  readonly gap: number
  /** It was fought to the last stage, and is well within its band. */
  readonly suits: boolean
  /** A ship in one round of one battle is a unit. */
  readonly work: number
}

const logOdds = (chance: number): number => Math.log(chance / (1 - chance))

export function trialOf(matchup: Matchup, difficulty: Difficulty, isFussy: boolean): Trial {
  const { least, most } = DIFFICULTIES[difficulty]
  const aim = (least + most) / 2
  const mayDraw = matchup.setup.sides[0]?.objective?.kind === 'disable'
  let tally = NO_RUNS
  for (const runs of STAGES) {
    tally = added(tally, tallyOf(matchup, tally.runs, runs - tally.runs))
    const [wins = 0, draws = 0] = [tally.outcomes.get(0), tally.outcomes.get(null)]
    const work = matchup.setup.ships.length * sum([...tally.rounds].map(([length, count]) => length * count))
    const [chance, rounds] = [wins / runs, distributionOf(tally.rounds).median]
    const isLast = runs === STAGES.at(-1) || (runs >= ENOUGH.runs && work >= ENOUGH.work)
    const luck = isLast ? 0 : Math.sqrt((aim * (1 - aim)) / runs)
    const isLikely =
      Math.abs(chance - aim) <= TOLERANCE + luck &&
      (mayDraw || draws / runs <= MOST_DRAWS + luck) &&
      (!isFussy || (rounds >= ROUNDS.least && rounds <= ROUNDS.most))
    if (isLikely && !isLast) continue
    const gap = logOdds((wins + 0.5) / (runs + 1)) - logOdds(aim)
    return { tally, chance, rounds, gap, suits: isLikely, work }
  }
  throw new Error('A trial went past its last stage.')
}
