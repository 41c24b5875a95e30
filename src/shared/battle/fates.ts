// B1: what can become of a ship, and how a battle can end.

export const FATES = {
  fighting: 'In action',
  aboard: 'In a hangar',
  fled: 'Fled',
  'out-of-action': 'Out of action',
  captured: 'Captured',
  destroyed: 'Destroyed',
} as const

export type Fate = keyof typeof FATES

export interface Ending {
  /** None for a draw. */
  readonly winner: number | null
  readonly cause: 'last-side' | 'none-left' | 'time' | 'called'
}
