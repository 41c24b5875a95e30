// G2 to G7: what a weapon or a pack does to a target at a given range and closing speed.
import type { Weapon } from '../design/batteries'
import type { Ordnance } from '../design/design'
import type { Damage } from '../dice'
import { failure, success, type Result } from '../result'
import type { ToHitMethod } from '../rules/options'
import type { Rules } from '../rules/rules'
import type { WeaponType } from '../rules/weapon'
import { C_KMS, MELEE_SECONDS, toKms } from '../units'
import { bluntAttack, type Attack } from './attack'
import { bandsOf } from './beams'
import { bombLaser, cloudSeconds, pelletHits, spansPast } from './packs'
import { sureRangeKm, type Dodger, type Round } from './projectiles'
import type { Penetration } from './armour-penetration'
import { halfRangeOf, isMissile, listedDamage } from './weapons'

/** One weapon of a group, or one pack. A gun fires guided rounds if it can, unless told otherwise. */
export type Armament =
  | { readonly weapon: Pick<Weapon, 'type' | 'size'>; readonly round?: Round }
  | { readonly pack: Pick<Ordnance, 'type' | 'tons'> }

export interface Engagement {
  /** For a bomb-pumped laser, from where the pack is when it fires. */
  readonly rangeKm: number
  readonly closingKms: number
  readonly target: Dodger
  /** G6: the target shows its centre section. */
  readonly sideOn: boolean
  readonly method: ToHitMethod
}

/** Plain data, fixed at launch. */
export interface Firing {
  readonly attack: Attack
  /** Of one shot: more than one only for pellets. */
  readonly hits: number
  /** None for a beam. */
  readonly rvKms: number | null
  readonly flightSeconds: number
  /** G10: the half ranges or sure ranges after the first. */
  readonly brackets: number
  /** G17 */
  readonly interceptable: boolean
}

// Made once, since a simulated battle asks of every weapon in every round.
const DEFENSIVE = failure('defensive', 'It shoots only at incoming fire.')
const OUT_OF_RANGE = failure('out-of-range', 'The target is out of range.')
const OUTRUN = failure('outrun', 'The target is moving away faster than the shot.')
const TOO_LONG = failure('too-long', 'The flight would be too long to aim.')
const DODGED = failure('dodged', 'The target is past the sure range, and would dodge.')
const SCATTERED = failure('dodged', 'The target would be clear of the cloud before it arrived.')

function beamFiring(
  full: Damage,
  halfRangeKm: number,
  penetration: Penetration,
  { rangeKm, method }: Engagement,
  rules: Rules,
): Result<Firing> {
  const bracketed = method === 'brackets'
  const damage = bracketed ? full : bandsOf(full, halfRangeKm).find(({ toKm }) => rangeKm <= toKm)?.damage
  if (!damage?.dice) return OUT_OF_RANGE
  const rake = rules.options.raking ? rules.gunnery.rakeFactor * full.multiplier : null
  return success({
    attack: { damage, factor: 1, divisor: penetration.divisor, burning: penetration.burning, rake },
    hits: 1,
    rvKms: null,
    flightSeconds: 0,
    brackets: bracketed ? spansPast(rangeKm, halfRangeKm) : 0,
    interceptable: false,
  })
}

function pelletFiring(
  tons: number,
  { rangeKm, closingKms, target, sideOn }: Engagement,
  rules: Rules,
): Result<Firing> {
  const { pellets, longestFlightSeconds } = rules.gunnery
  const rvKms = Math.min(pellets.launchKms + closingKms, C_KMS)
  if (rvKms <= 0) return OUTRUN
  const flightSeconds = rangeKm / rvKms
  if (flightSeconds > longestFlightSeconds) return TOO_LONG
  const hits = pelletHits(tons, flightSeconds, target, sideOn, rules)
  if (hits === 0) return SCATTERED
  return success({
    attack: bluntAttack(pellets.damage, rvKms),
    hits,
    rvKms,
    flightSeconds,
    brackets: 0,
    interceptable: false,
  })
}

/** The rules give a missile's thrust for each so many mach of its launch speed. */
const PER_LAUNCH_MACH = 10

/** G5: the km/s that a weapon's shot gains in each second of flight, which is 0 unless it is a powered missile. */
export function missileThrustKms2(type: WeaponType, { options, gunnery }: Rules): number {
  if (!options.poweredMissiles || type.kind !== 'projectile' || !isMissile({ type })) return 0
  return (toKms(type.launch) * gunnery.poweredMissiles.machPerMelee) / PER_LAUNCH_MACH / MELEE_SECONDS
}

export type MissileThrust = typeof missileThrustKms2

export function isPowered({ type }: Pick<Weapon, 'type'>, rules: Rules): boolean {
  return missileThrustKms2(type, rules) > 0
}

function roundOf(rounds: readonly Round[], wanted: Round = 'guided'): Round {
  return rounds.includes(wanted) ? wanted : (rounds[0] ?? wanted)
}

/** A failure says why there is no shot. */
export function firingOf(
  armament: Armament,
  engagement: Engagement,
  rules: Rules,
  thrustOf: MissileThrust = missileThrustKms2,
): Result<Firing> {
  if ('pack' in armament) {
    const { type, tons } = armament.pack
    if (type === 'kkmp') return pelletFiring(tons, engagement, rules)
    const { damage, halfRangeKm } = bombLaser(tons, rules)
    return beamFiring(
      damage,
      halfRangeKm,
      { divisor: rules.gunnery.bombLasers.divisor, burning: true },
      engagement,
      rules,
    )
  }
  const { type, size } = armament.weapon
  if (type.defensive) return DEFENSIVE
  if (type.kind === 'beam')
    return beamFiring(listedDamage(armament.weapon), halfRangeOf(type, size), type, engagement, rules)

  const { rangeKm, closingKms, target, method } = engagement
  const leavingKms = Math.min(toKms(type.launch) + closingKms, C_KMS)
  const landing = (rvKms: number, flightSeconds: number, brackets: number): Result<Firing> => {
    const attack = {
      damage: listedDamage(armament.weapon),
      factor: rvKms,
      divisor: type.divisor,
      burning: type.burning,
      rake: null,
    }
    return rvKms > 0
      ? success({ attack, hits: 1, rvKms, flightSeconds, brackets, interceptable: true })
      : OUTRUN
  }
  const gainKms2 = thrustOf(type, rules)
  if (gainKms2 > 0) {
    const rvKms = Math.min(Math.sqrt(leavingKms ** 2 + 2 * gainKms2 * rangeKm), C_KMS)
    return landing(rvKms, Math.max((rvKms - leavingKms) / gainKms2, rangeKm / C_KMS), 0)
  }
  if (leavingKms <= 0) return OUTRUN
  const flightSeconds = rangeKm / leavingKms
  if (flightSeconds > rules.gunnery.longestFlightSeconds) return TOO_LONG
  const brackets = spansPast(
    rangeKm,
    sureRangeKm(roundOf(type.rounds, armament.round), leavingKms, target, rules),
  )
  return brackets > 0 && method !== 'brackets' ? DODGED : landing(leavingKms, flightSeconds, brackets)
}

/** The range to which every projectile of a shot lands. None for a beam, or a missile that has no limit. */
export function sureRangeOf(
  armament: Armament,
  closingKms: number,
  target: Dodger,
  rules: Rules,
): number | null {
  const rvAt = (launchKms: number): number => Math.min(Math.max(launchKms + closingKms, 0), C_KMS)
  if ('pack' in armament) {
    const { type, tons } = armament.pack
    return type === 'kkmp' ? rvAt(rules.gunnery.pellets.launchKms) * cloudSeconds(tons, target, rules) : null
  }
  const { type } = armament.weapon
  if (type.kind === 'beam' || isPowered(armament.weapon, rules)) return null
  return sureRangeKm(roundOf(type.rounds, armament.round), rvAt(toKms(type.launch)), target, rules)
}
