// How hard a fight is for the players, who are its first side.
import type { Tally } from './tally'

/** The players' chance, with a draw as half a win. */
export const DIFFICULTIES = {
  easy: { name: 'Easy', least: 0.75, most: 0.95 },
  even: { name: 'Even', least: 0.4, most: 0.6 },
  deadly: { name: 'Deadly', least: 0.05, most: 0.25 },
} as const

export type Difficulty = keyof typeof DIFFICULTIES

/** A fight that is drawn more often than this suits no band, whatever its odds. */
const MOST_DRAWS = 1 / 3

const drawsIn = ({ outcomes, runs }: Tally): number => (outcomes.get('draw') ?? 0) / runs

export const playersChance = (tally: Tally): number =>
  (tally.outcomes.get('a') ?? 0) / tally.runs + drawsIn(tally) / 2

/** How far outside the band it is. Inside, it is negative. */
export function missOf(tally: Tally, difficulty: Difficulty): number {
  const { least, most } = DIFFICULTIES[difficulty]
  return Math.max(least - playersChance(tally), playersChance(tally) - most, drawsIn(tally) - MOST_DRAWS)
}

/** From −1, when the enemy is far too strong, to 1. */
export function weaknessOf(tally: Tally, difficulty: Difficulty): number {
  const { least, most } = DIFFICULTIES[difficulty]
  const [chance, aim] = [playersChance(tally), (least + most) / 2]
  return (chance - aim) / (chance > aim ? 1 - aim : aim)
}
