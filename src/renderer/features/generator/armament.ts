import type { Figures } from '@shared/design/figures'
import { describeOrdnance } from '@shared/design/ordnance'
import { describeDamage } from '@shared/gunnery/weapons'
import { countOf } from '@shared/words'

/** A line that wraps only between its items. */
export function joinWithoutBreaks(items: readonly string[]): string {
  return items.map((item) => item.replaceAll(' ', '\u00a0')).join(' · ')
}

/** "1 particle beam 3d×20(5) · 8 lasers 3d×6", with like weapons counted together whatever their arcs. */
export function describeArmament({ weapons, design, rules }: Figures): string {
  const alike = new Map<string, (typeof weapons)[number]>()
  for (const weapon of weapons) {
    const key = `${weapon.type.id} ${weapon.size.size}`
    alike.set(key, { ...weapon, count: weapon.count + (alike.get(key)?.count ?? 0) })
  }
  const groups = [...alike.values()].map(
    (weapon) =>
      countOf(weapon.count, weapon.type) + (weapon.type.defensive ? '' : ` ${describeDamage(weapon)}`),
  )
  const packs = design.ordnance.map((load) => describeOrdnance(load, rules))
  return joinWithoutBreaks([...groups, ...packs]) || 'Unarmed'
}
