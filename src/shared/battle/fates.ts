// B1: what can become of a ship, and how a battle can end.

export const FATES = {
  fighting: 'In action',
  aboard: 'In a hangar',
  awaited: 'Yet to arrive',
  fled: 'Fled',
  'out-of-action': 'Out of action',
  captured: 'Captured',
  destroyed: 'Destroyed',
} as const

export type Fate = keyof typeof FATES

/** Those that a ship can be given, by the rules or by the GM. */
export type GivenFate = Exclude<Fate, 'aboard' | 'awaited'>

export const ENDING_CAUSES = [
  'last-side',
  'none-left',
  'objective',
  'objective-failed',
  'time',
  'called',
] as const

export interface Ending {
  /** None for a draw. */
  readonly winner: number | null
  readonly cause: (typeof ENDING_CAUSES)[number]
}
