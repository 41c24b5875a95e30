// How much of a fleet each class is.
import { titleOf } from '../design/design'
import { sum } from '../figure'
import type { Vessel } from './assessed-ships'
import { totalsOf } from './totals'

export const COMPOSITION_MEASURES = {
  ships: 'Ships',
  tonnage: 'Tonnage',
  cost: 'Cost',
  battleValue: 'Battle value',
} as const

export type Measure = keyof typeof COMPOSITION_MEASURES

const TOTALS = { tonnage: 'massTons', cost: 'cost', battleValue: 'battleValue' } as const

/** By class name, largest first. Past `most` entries, the smallest are gathered into the last. */
export function compositionOf(
  vessels: readonly Vessel[],
  measure: Measure,
  most: number,
): [string, number][] {
  const classes = new Map<string, Vessel[]>()
  for (const vessel of vessels) {
    const name = titleOf(vessel.assessment.design)
    if (!classes.get(name)?.push(vessel)) classes.set(name, [vessel])
  }
  const shares = [...classes]
    .map(([name, sisters]): [string, number] => [
      name,
      measure === 'ships' ? sisters.length : totalsOf(sisters)[TOTALS[measure]].value,
    ])
    .sort((a, b) => b[1] - a[1])
  if (shares.length <= most) return shares
  const others = shares.splice(most - 1)
  return [...shares, [`${others.length} others`, sum(others.map(([, amount]) => amount))]]
}
