// B21: one number for what a ship is worth in a fight.
import weights from '@resources/battle-value.json' with { type: 'json' }
import type { Figures } from '../design/figures'
import { SECTIONS } from '../design/slots'
import { meanDamage } from '../dice'
import { sum, sumOf, term, type Figure } from '../figure'
import { isOffensive } from '../rules/weapon'
import { FRESH, type Condition } from '../ship/condition'
import { currentStatsOf, shotsFrom } from '../ship/current-stats'

function stepsOf(figures: Figures, condition: Condition): [string, number][] {
  const { hp, hull, weapons, screenPoints, accelerationG } = currentStatsOf(figures, condition)
  const fullHp = figures.hp.value
  const fire = sum(
    weapons
      .filter(({ weapon, outage }) => !outage && isOffensive(weapon.type))
      .map(
        ({ weapon: { count, rateOfFire, damage, divisor, launchKms, halfRangeKm }, shotsLeft }) =>
          shotsFrom({ rateOfFire, shotsLeft }, count) ** weights.shots *
          meanDamage(damage) *
          (divisor === 'infinite' ? 20 : divisor) ** weights.divisor *
          (launchKms === null
            ? ((halfRangeKm ?? 0) / 2000) ** weights.reach
            : launchKms * weights.projectile),
      ),
  )
  const armour = sum(SECTIONS.map((section) => figures.armour[section].points.value)) / SECTIONS.length
  const left = hull.kind === 'destroyed' ? 0 : Math.max((hp + fullHp) / 2, fullHp / 10)
  return [
    ['Hull', weights.scale * left ** weights.hp],
    ['Weapons', (1 + fire) ** weights.weapons],
    ['Armour', (1 + Math.min((armour + screenPoints) / fullHp, 20)) ** weights.armour],
    ['Thrust', (1 + accelerationG) ** weights.thrust],
  ]
}

/** A whole number. It adds up over a fleet. */
export function battleValueOf(figures: Figures, condition: Condition = FRESH): Figure {
  let [product, sofar] = [1, 0]
  const terms = stepsOf(figures, FRESH).map(([label, factor]) => {
    const before = sofar
    product *= factor
    sofar = Math.ceil(product)
    return term(label, sofar - before, 'H')
  })
  const now = Math.ceil(stepsOf(figures, condition).reduce((total, [, factor]) => total * factor, 1))
  return sumOf('B21', [...terms, term('Damage and spent stores', Math.min(now - sofar, 0), 'H')])
}
