// C21: the craft that a carrier comes with.
import { sum, sumOf, term, type Figure } from '../figure'
import { withValueAt } from '../rules/paths'
import { formatExact } from '../words'
import { withBudget } from './budget'
import { COMPLEMENT_LIMITS, titleOf, type CraftClass, type Design } from './design'
import { isSameDesign } from './difference'

/** What C21 needs to know of a craft. */
interface PricedCraft {
  readonly cost: Figure
  readonly ordnanceBill: Figure
}

export function complementOf(design: Design): readonly CraftClass[] {
  return design.craftComplement ?? []
}

export function craftCountOf(design: Design): number {
  return sum(complementOf(design).map(({ count }) => count))
}

/** The craft that a refit buys: of each name, as many as the new design has more than the old. */
export function craftGained(built: Design, latest: Design): CraftClass[] {
  const held = new Map<string, number>()
  for (const { design, count } of complementOf(built))
    held.set(design.name, (held.get(design.name) ?? 0) + count)
  return complementOf(latest).flatMap(({ design, count }) => {
    const had = held.get(design.name) ?? 0
    held.set(design.name, Math.max(had - count, 0))
    return count > had ? { design, count: count - had } : []
  })
}

/** "6 × Skua" */
export function describeCraftClass({ design, count }: CraftClass): string {
  return `${formatExact(count)} × ${titleOf(design)}`
}

/** The craft and their ordnance. It is no part of the carrier's cost, since a fleet counts each craft as a ship. */
export function complementBill(design: Design, priced: (craft: Design) => PricedCraft): Figure {
  return sumOf(
    'C21',
    complementOf(design).map((craft) => {
      const { cost, ordnanceBill } = priced(craft.design)
      return term(describeCraftClass(craft), craft.count * (cost.value + ordnanceBill.value), 'H')
    }),
  )
}

/** A class with no craft is dropped, and a design with no classes is as if it had never had any. */
export function withComplement(design: Design, classes: readonly CraftClass[]): Design {
  const carried = classes.filter(({ count }) => count > 0)
  return withValueAt(design, 'craftComplement', carried.length > 0 ? carried : undefined)
}

export function setCraftCount(design: Design, index: number, count: number): Design {
  return withComplement(
    design,
    complementOf(design).map((craft, at) => (at === index ? { ...craft, count } : craft)),
  )
}

/** A craft comes aboard without its picture, its budget or craft of its own, which keeps a carrier's file small. */
export function addCraft(design: Design, added: Design, count: number): Design {
  const craft = withValueAt(withComplement(withBudget(added, undefined), []), 'picture', undefined)
  const classes = complementOf(design)
  const index = classes.findIndex((held) => isSameDesign(held.design, craft))
  const total = Math.min(count + (classes[index]?.count ?? 0), COMPLEMENT_LIMITS.craftOfAClass)
  if (index >= 0) return setCraftCount(design, index, total)
  if (classes.length >= COMPLEMENT_LIMITS.classes) return design
  return withComplement(design, [...classes, { design: craft, count: total }])
}
