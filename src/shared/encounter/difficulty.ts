// How hard an encounter is: the share of its battles in which the party meets its objective.
export const DIFFICULTIES = {
  easy: { name: 'Easy', least: 0.75, most: 0.95 },
  even: { name: 'Even', least: 0.4, most: 0.6 },
  deadly: { name: 'Deadly', least: 0.05, most: 0.25 },
} as const

export type Difficulty = keyof typeof DIFFICULTIES

export const DIFFICULTY_IDS = Object.keys(DIFFICULTIES) as readonly Difficulty[]
