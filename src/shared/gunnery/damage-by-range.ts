// Damage against range, for a chart and for the range at which a weapon gets through.
import type { Rules } from '../rules/rules'
import { spreadOf, type Spread } from './attack'
import { bandsOf } from './beams'
import { firingOf, sureRangeOf, type Armament, type Engagement } from './firing'
import { bombLaser } from './packs'
import { beamBands } from './weapons'

export type Approach = Omit<Engagement, 'rangeKm'>

/** One hit's damage. With no shot, all are 0. */
export interface DamageAt extends Spread {
  readonly rangeKm: number
  readonly hits: number
}

function damageAt(armament: Armament, engagement: Engagement, rules: Rules): DamageAt {
  const { rangeKm } = engagement
  const firing = firingOf(armament, engagement, rules)
  if (!firing.ok) return { rangeKm, hits: 0, least: 0, mean: 0, most: 0 }
  return { rangeKm, hits: firing.value.hits, ...spreadOf(firing.value.attack) }
}

function candidateEdges(armament: Armament, { closingKms, target }: Approach, rules: Rules): number[] {
  const sureKm = sureRangeOf(armament, closingKms, target, rules)
  if ('weapon' in armament)
    return sureKm === null ? beamBands(armament.weapon).map(({ toKm }) => toKm) : [sureKm]
  if (sureKm !== null)
    return Object.keys(rules.gunnery.pellets.hitsEndOn).map((_, index) => sureKm * (index + 1))
  const { damage, halfRangeKm } = bombLaser(armament.pack.tons, rules)
  return bandsOf(damage, halfRangeKm).map(({ toKm }) => toKm)
}

/**
 * The damage at the far end of each band of range, nearest first. The last is the weapon's reach, except under
 * `brackets`, where it is where the penalties go on without end. A powered missile has no bands.
 */
export function rangeBands(armament: Armament, approach: Approach, rules: Rules): DamageAt[] {
  return candidateEdges(armament, approach, rules)
    .map((rangeKm) => damageAt(armament, { ...approach, rangeKm }, rules))
    .filter(({ hits }) => hits > 0)
}

/** Points from 0 to `farthestKm`, with two at each band's edge so that a line through them drops straight. */
export function damageCurve(
  armament: Armament,
  approach: Approach,
  farthestKm: number,
  rules: Rules,
  intervals = 60,
): DamageAt[] {
  const edges = rangeBands(armament, approach, rules).flatMap(({ rangeKm }) => [
    rangeKm,
    rangeKm * (1 + 1e-6),
  ])
  const even = Array.from({ length: intervals + 1 }, (_, index) => farthestKm * (index / intervals))
  return [...new Set([...even, ...edges.filter((edge) => edge < farthestKm)])]
    .sort((a, b) => a - b)
    .map((rangeKm) => damageAt(armament, { ...approach, rangeKm }, rules))
}

/** The farthest band in which the least, mean or best roll beats so much protection; none if none does. */
export function piercingRangeKm(
  bands: readonly DamageAt[],
  protection: number,
  roll: keyof Spread,
): number | null {
  return bands.findLast((band) => band[roll] > protection)?.rangeKm ?? null
}
