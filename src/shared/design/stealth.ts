// C1: the stealth hull. How far off such a ship is seen in a battle is B18's.
import type { Design } from './design'

export const STEALTH = 'stealth'

const PENALTY_PER_TL = 2
const LAST_TL_WITHOUT_PENALTY = 6

/** What a roll to detect a stealth hull loses, as a positive figure. */
export function stealthPenalty({ tl }: Design): number {
  return PENALTY_PER_TL * (tl - LAST_TL_WITHOUT_PENALTY)
}
