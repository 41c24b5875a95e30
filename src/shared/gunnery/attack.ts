import { formatDamage, meanDamage, roundDown, sidesOf, type Damage } from '../dice'
import type { Divisor } from '../rules/weapon'
import { formatNumber } from '../words'
import type { Penetration } from './armour-penetration'

/** What one hit does, whatever dealt it. */
export interface Attack extends Penetration {
  readonly damage: Damage
  /** Multiplies the roll before it is rounded down: a projectile's RV, for one. */
  readonly factor: number
  /** G16: the most that lands on one slot. None when it all does. */
  readonly rake: number | null
}

export function bluntAttack(damage: Damage, factor: number): Attack {
  return { damage, factor, divisor: 1, burning: false, rake: null }
}

/** G10: after a miss under `half-on-miss`. */
export function halved(attack: Attack): Attack {
  return { ...attack, factor: attack.factor / 2 }
}

/** B22: so many points more on the dice, before they are multiplied. */
export function withDiceBonus(
  { damage, factor, divisor, burning, form, rake }: Attack,
  points: number,
): Attack {
  const { dice, multiplier, sides, adds = 0, letter } = damage
  return {
    damage: { dice, multiplier, sides, adds: adds + points * multiplier, letter },
    factor,
    divisor,
    burning,
    form,
    rake,
  }
}

/** The damage when the dice show this total. */
export function damagePointsOf({ damage, factor }: Attack, total: number): number {
  return Math.max(roundDown((total * damage.multiplier + (damage.adds ?? 0)) * factor), 0)
}

export interface Spread {
  readonly least: number
  /** Before rounding down. */
  readonly mean: number
  readonly most: number
}

export function spreadOf(attack: Attack): Spread {
  const { damage, factor } = attack
  return {
    least: damagePointsOf(attack, damage.dice),
    mean: meanDamage(damage) * factor,
    most: damagePointsOf(attack, damage.dice * sidesOf(damage)),
  }
}

/** "(5)" or "(∞)", and nothing for a divisor that divides nothing. */
export function describeDivisor(divisor: Divisor): string {
  if (divisor === 'infinite') return '(∞)'
  return divisor > 1 ? `(${divisor})` : ''
}

/** "3d×20(5)" or "3d×6×15.2" */
export function describeAttack({ damage, factor, divisor }: Attack): string {
  const roll =
    (damage.adds || damage.letter) && factor !== 1 ? `(${formatDamage(damage)})` : formatDamage(damage)
  return `${roll}${factor === 1 ? '' : `×${formatNumber(factor, 4)}`}${describeDivisor(divisor)}`
}
