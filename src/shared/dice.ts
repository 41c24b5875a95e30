/** A roll of six-sided dice, multiplied: 3d×10. */
export interface Damage {
  readonly dice: number
  readonly multiplier: number
}

/** Protection, kept as dice plus points: 15d+5. */
export interface DiceAndPoints {
  readonly dice: number
  readonly points: number
}

export const MEAN_OF_DIE = 3.5

export function meanDamage({ dice, multiplier }: Damage): number {
  return dice * MEAN_OF_DIE * multiplier
}

/** Unrounded, so that a total is rounded once (C5). */
export function inPoints({ dice, points }: DiceAndPoints): number {
  return dice * MEAN_OF_DIE + points
}

export function formatDamage({ dice, multiplier }: Damage): string {
  if (dice === 0 || multiplier === 0) return '0'
  return multiplier === 1 ? `${dice}d` : `${dice}d×${multiplier}`
}

export function formatDiceAndPoints({ dice, points }: DiceAndPoints): string {
  if (dice === 0) return String(points)
  return points === 0 ? `${dice}d` : `${dice}d+${points}`
}
