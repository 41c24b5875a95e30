// G10: what a shot needs to hit, and its odds.
import { prospectOf, type Prospect } from '../fleet/prospects'
import { crewCheckSteps, gBandAt } from '../flight/crew'
import { hitChances, toHitOf, type Aim, type Landed, type ToHit } from '../gunnery/to-hit'
import type { Combatant } from './battle'
import { figuresAt, shipAt, standingInFire, type Scene } from './scene'
import type { Shot } from './shots'

/** B14: at range 0 a flight aims by eye, and ECM does not count. */
export function aimOf(
  scene: Scene,
  ship: Combatant,
  target: Combatant,
  { sight, firing }: Shot,
  modifier = 0,
): Aim {
  return {
    method: scene.setup.toHit,
    crewScore: ship.crewScore,
    sensorBonus: standingInFire(scene, ship).sensorBonus,
    ecmPenalty: ship.flight && sight.isZero ? 0 : standingInFire(scene, target).ecmPenalty,
    modifier,
    brackets: firing.brackets,
    course: sight.course,
    relativeSpeed: sight.relativeSpeed,
    thrustSteps: crewCheckSteps(gBandAt(ship.feltG, scene.field.rules).protected) ?? 0,
  }
}

export interface ShotOdds extends Prospect {
  readonly toHit: ToHit
  readonly chances: Landed
}

/** The exact odds of one weapon's shot, misses included, before any interception or call. Too slow for a captain. */
export function oddsOfShot(scene: Scene, id: number, targetId: number, shot: Shot, modifier = 0): ShotOdds {
  const { rules } = scene.field
  const target = shipAt(scene, targetId)
  const toHit = toHitOf(aimOf(scene, shipAt(scene, id), target, shot, modifier), rules)
  const chances = hitChances(toHit, rules)
  const prospect = prospectOf(
    shot.firing.attack,
    figuresAt(scene, targetId),
    target.condition,
    shot.sight.aspect.section,
    chances,
  )
  return { ...prospect, toHit, chances }
}
