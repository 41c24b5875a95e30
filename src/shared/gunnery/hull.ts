// G13: what becomes of a ship at 0 HP and below.
import type { Figures } from '../design/figures'

export type HullState =
  | { readonly kind: 'sound' }
  /** It rolls 3d at or under `rollAtMost` each round, or is out of action. */
  | { readonly kind: 'failing'; readonly rollAtMost: number }
  | { readonly kind: 'destroyed' }

/** The full multiples of its HP that a ship is below 0. */
export function multiplesBelow(hp: number, fullHp: number): number {
  return Math.max(Math.floor(-hp / fullHp), 0)
}

export function hullStateAt(hp: number, figures: Pick<Figures, 'hp' | 'ht' | 'rules'>): HullState {
  if (hp > 0) return { kind: 'sound' }
  const multiples = multiplesBelow(hp, figures.hp.value)
  if (multiples >= figures.rules.gunnery.destroyedAtHpMultiple) return { kind: 'destroyed' }
  return { kind: 'failing', rollAtMost: figures.ht.value - multiples }
}
