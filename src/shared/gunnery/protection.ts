// G12: what a section's armour takes off a hit.
import type { Layer, SectionArmour } from '../design/armour'
import { inPoints } from '../dice'
import { exact, sum } from '../figure'
import type { Rules } from '../rules/rules'

/** What of an attack matters to armour. */
export interface Bite {
  readonly divisor: number
  readonly burning: boolean
}

function hardenedDivisor(divisor: number, { gunnery }: Rules): number {
  return gunnery.divisorSteps.find((step) => step < divisor) ?? 1
}

export function armourAgainst({ layers }: SectionArmour, { divisor, burning }: Bite, rules: Rules): number {
  function worth({ cdr, system, hardened }: Layer): number {
    const points = burning && system.traits.includes('burns') ? inPoints(cdr) / 2 : inPoints(cdr)
    return points / (hardened ? hardenedDivisor(divisor, rules) : divisor)
  }
  return Math.floor(sum(layers.map(worth)))
}

/** The damage from one hit that disables the system struck, and that destroys it. */
export function systemThresholds(
  fullHp: number,
  { gunnery }: Rules,
): { disabled: number; destroyed: number } {
  return {
    disabled: Math.ceil(exact(fullHp * gunnery.disabledShare)),
    destroyed: Math.ceil(exact(fullHp * gunnery.destroyedShare)),
  }
}
