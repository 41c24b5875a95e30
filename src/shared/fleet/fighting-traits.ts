// B21: what a battle value reads from a ship. Nothing here is fitted.
import type { Figures } from '../design/figures'
import { roleTraitsOf } from '../design/roles'
import { SECTIONS } from '../design/slots'
import { sum } from '../figure'
import { pointsStopped } from '../gunnery/armour-penetration'
import { spreadOf, type Attack } from '../gunnery/attack'
import { collisionOf } from '../gunnery/collisions'
import { rangeBands, type Approach } from '../gunnery/damage-by-range'
import { firingOf, type Armament } from '../gunnery/firing'
import { interceptionOdds } from '../gunnery/interception'
import type { Condition } from '../ship/condition'
import { currentStatsOf } from '../ship/current-stats'
import { protectionNow } from '../ship/damage/subtract-armour'

/** The fight that every ship is rated in: so many rounds, closing on a ship of its own size. */
const ROUNDS = 20
const CLOSING_KMS = 3
const TARGET_G = 1

/** A rammer homes as a missile does, and reaches about as far. */
const RAMMING_KM = 500
/** G17: no weapon can stop more. */
const FULL_SALVO = 10
const SECTION_SHARES = { front: 4 / 6, centre: 1 / 6, rear: 1 / 6 }

/** More than these is of no more use, and a divisor or indestructible armour may have no limit. */
const MOST_DIVISOR = 10
const MOST_PROTECTION_PER_HP = 10
const MOST_G = 10

/** A group of weapons, a load of packs, or a drone's own hull. */
export interface Threat {
  readonly kind: 'beam' | 'projectile' | 'pack'
  /** With its ammunition spread over the whole fight. */
  readonly hitsPerRound: number
  /** The mean damage of a hit, times its armour divisor. */
  readonly blow: number
  /** How far it does full damage. */
  readonly reachKm: number
}

export interface FightingTraits {
  readonly fullHp: number
  readonly hpLost: number
  readonly threats: readonly Threat[]
  /** Armour and screen against a plain hit, over the sections. */
  readonly protection: number
  readonly accelerationG: number
  /** G17: the shots that it could stop in a round, on average. */
  readonly interceptions: number
}

function blowOf(attack: Attack): number {
  const divisor = attack.divisor === 'infinite' ? Infinity : attack.divisor
  return Math.max(spreadOf(attack).mean, 0) * Math.min(divisor, MOST_DIVISOR)
}

/** None for a weapon that harms no ship, such as an interceptor. */
function threatOf(armament: Armament, perRound: number, left: number, { design, rules }: Figures): Threat[] {
  const approach: Approach = {
    closingKms: CLOSING_KMS,
    target: { sm: design.sm, accelerationG: TARGET_G },
    sideOn: false,
    method: 'automatic',
  }
  // G5: a powered missile has no bands.
  const reachKm = rangeBands(armament, approach, rules)[0]?.rangeKm ?? rules.battle.fit.beamlessRangeKm
  const firing = firingOf(armament, { ...approach, rangeKm: reachKm }, rules)
  if (!firing.ok) return []
  const { attack, hits, rvKms } = firing.value
  const kind = 'pack' in armament ? 'pack' : rvKms === null ? 'beam' : 'projectile'
  return [{ kind, hitsPerRound: hits * Math.min(perRound, left / ROUNDS), blow: blowOf(attack), reachKm }]
}

/** G8 */
function rammingOf(figures: Figures): Threat {
  const blow = blowOf(collisionOf(figures, figures, CLOSING_KMS, figures.rules))
  return { kind: 'projectile', hitsPerRound: 1 / ROUNDS, blow, reachKm: RAMMING_KM }
}

export function fightingTraitsOf(figures: Figures, condition: Condition): FightingTraits {
  const { design, hp, rules } = figures
  const { weapons, packsLeft, accelerationG } = currentStatsOf(figures, condition)
  const working = weapons.filter(({ outage }) => !outage)
  const threats = [
    ...working.flatMap(({ weapon, shotsLeft }) =>
      threatOf({ weapon }, weapon.count * weapon.rateOfFire, shotsLeft ?? Infinity, figures),
    ),
    ...design.ordnance.flatMap((pack, load) =>
      threatOf({ pack }, rules.battle.packsPerRound, packsLeft[load] ?? 0, figures),
    ),
    ...(accelerationG > 0 && !roleTraitsOf(design).crewed ? [rammingOf(figures)] : []),
  ]
  const protections = SECTIONS.map((section) => {
    const points = pointsStopped(protectionNow(figures, condition, section, { divisor: 1, burning: false }))
    return SECTION_SHARES[section] * Math.min(points, MOST_PROTECTION_PER_HP * hp.value)
  })
  return {
    fullHp: hp.value,
    hpLost: condition.hpLost,
    threats,
    protection: sum(protections),
    accelerationG: Math.min(accelerationG, MOST_G),
    interceptions: sum(
      working.map(
        ({ weapon }) => weapon.count * interceptionOdds([weapon.interceptRating], FULL_SALVO).meanStopped,
      ),
    ),
  }
}
