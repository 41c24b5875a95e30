// G13: what becomes of a ship at 0 HP and below.
import type { Figures } from '../design/figures'
import type { Dice } from '../dice-source'
import type { WorkingStep } from './working'

type Hulled = Pick<Figures, 'hp' | 'ht' | 'rules'>

export type HullState =
  | { readonly kind: 'sound' }
  /** It rolls 3d at or under `rollAtMost` each round, or is out of action. */
  | { readonly kind: 'failing'; readonly rollAtMost: number }
  | { readonly kind: 'destroyed' }

/** The full multiples of its HP that a ship is below 0. */
function multiplesBelow(hp: number, fullHp: number): number {
  return Math.max(Math.floor(-hp / fullHp), 0)
}

export function hullStateAt(hp: number, figures: Hulled): HullState {
  if (hp > 0) return { kind: 'sound' }
  const multiples = multiplesBelow(hp, figures.hp.value)
  if (multiples >= figures.rules.gunnery.destroyedAtHpMultiple) return { kind: 'destroyed' }
  return { kind: 'failing', rollAtMost: figures.ht.value - multiples }
}

/** The HT rolls for each multiple of its HP that damage has just taken a ship past. */
export function survivesFall(
  fromHp: number,
  toHp: number,
  figures: Hulled,
  dice: Dice,
  working?: WorkingStep[],
): boolean {
  if (hullStateAt(toHp, figures).kind === 'destroyed') {
    working?.push({ kind: 'broken-up', hp: toHp })
    return false
  }
  const [fullHp, needed] = [figures.hp.value, figures.ht.value]
  for (
    let multiple = multiplesBelow(fromHp, fullHp) + 1;
    multiple <= multiplesBelow(toHp, fullHp);
    multiple++
  ) {
    dice.noteNext?.({ needs: `${needed} or less` })
    const roll = dice.roll(3, 6, 'HT, to hold together')
    working?.push({ kind: 'hull', multiple, roll, needed })
    if (roll > needed) return false
  }
  return true
}

/** The roll that a ship at 0 HP or less makes each round. */
export function staysInAction(hp: number, figures: Hulled, dice: Dice, working?: WorkingStep[]): boolean {
  const state = hullStateAt(hp, figures)
  if (state.kind !== 'failing') return state.kind === 'sound'
  dice.noteNext?.({ needs: `${state.rollAtMost} or less` })
  const roll = dice.roll(3, 6, 'HT, to stay in action')
  working?.push({ kind: 'in-action', roll, needed: state.rollAtMost })
  return roll <= state.rollAtMost
}
