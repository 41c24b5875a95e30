// G10: what a shot needs to hit, and its odds.
import { forecastOf, type ShotForecast } from '../fleet/shot-odds'
import { crewCheckSteps } from '../flight/g-force'
import type { Attack } from '../gunnery/attack'
import { hitChances, toHitOf, type Aim, type Landed, type ToHit } from '../gunnery/to-hit'
import { radiatorOdds } from '../ship/damage/radiators'
import type { Combatant } from './battle'
import { harmTo } from './crew-harm'
import { figuresAt, shipAt, statsInFirePhase, type Scene } from './scene'
import { isSeenBy } from './sensors'
import type { BattleShot } from './shots'
import { asAimed, asEvaded, gunnerAt } from './stations'

/** B14: at range 0 a flight aims by eye, and ECM does not count. A pack has no `weaponId`. */
export function aimOf(
  scene: Scene,
  ship: Combatant,
  target: Combatant,
  { sight, firing }: BattleShot,
  weaponId: string | null,
  modifier = 0,
): Aim {
  const method = scene.setup.toHit
  // B18: a typed sighting is the GM's word that the target is seen.
  const isUnseen = method === 'brackets' && sight.bearing !== null && !isSeenBy(scene, ship.side, target)
  const gunner = gunnerAt(scene, ship.id, weaponId)
  return {
    method,
    crewScore: gunner?.skill ?? ship.crewScore,
    gunner: gunner?.name || undefined,
    sensorBonus: statsInFirePhase(scene, ship).sensorBonus,
    ecmPenalty: ship.flight && sight.isZero ? 0 : statsInFirePhase(scene, target).ecmPenalty,
    modifier,
    brackets: firing.brackets,
    course: sight.course,
    isUnseen,
    relativeSpeed: sight.relativeSpeed,
    thrustSteps: crewCheckSteps(harmTo(scene, ship)) ?? 0,
  }
}

export interface ShotOdds extends ShotForecast {
  readonly aim: Aim
  /** B22: with what this round's rolls at both ships' stations make of it. */
  readonly attack: Attack
  readonly toHit: ToHit
  readonly chances: Landed
  /** G18: of taking a radiator off, by a call or with pellets. None when the target has none that works. */
  readonly radiator: number | null
}

/** The exact odds of one weapon's shot, misses included, before any interception or call. Too slow for a captain. */
export function oddsOfShot(
  scene: Scene,
  id: number,
  targetId: number,
  shot: BattleShot,
  modifier = 0,
  weaponId: string | null = null,
): ShotOdds {
  const { rules } = scene.context
  const [ship, target] = [shipAt(scene, id), shipAt(scene, targetId)]
  const aim = aimOf(scene, ship, target, shot, weaponId, modifier)
  const toHit = toHitOf(aim, rules)
  const chances = hitChances(toHit, rules)
  const [figures, { section }] = [figuresAt(scene, targetId), shot.sight.aspect]
  const attack = asEvaded(scene, ship, target, asAimed(scene, ship, weaponId, shot.firing).attack)
  return {
    ...forecastOf(attack, figures, target.condition, section, chances),
    aim,
    attack,
    toHit,
    chances,
    radiator: radiatorOdds(figures, target.condition, section, attack, chances),
  }
}
