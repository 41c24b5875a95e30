// How hard an encounter is: the share of its battles in which the party meets its objective.
import { formatChance } from '../simulation/statistics'

export const DIFFICULTIES = {
  easy: { name: 'Easy', least: 0.75, most: 0.95 },
  even: { name: 'Even', least: 0.4, most: 0.6 },
  deadly: { name: 'Deadly', least: 0.05, most: 0.25 },
} as const

export type Difficulty = keyof typeof DIFFICULTIES

export const DIFFICULTY_IDS = Object.keys(DIFFICULTIES) as readonly Difficulty[]

/** For when the nearest encounter that was found has this chance. */
export function describeMiss(difficulty: Difficulty, chance: number): string {
  const { least, most } = DIFFICULTIES[difficulty]
  return `No ${difficulty} encounter was found. The party should succeed ${formatChance(least)} to ${formatChance(most)} of the time, and the nearest gave ${formatChance(chance)}. Try another objective, foe or start, or roll again.`
}

export function middleOf(difficulty: Difficulty): number {
  const { least, most } = DIFFICULTIES[difficulty]
  return (least + most) / 2
}
