// B19: why an objective cannot be met, where that is plain before a shot is fired.
import { sideName } from '../battle/agenda'
import { isFighting, type Combatant } from '../battle/battle'
import { goalLineOf, isHalfOf, objectiveOf } from '../battle/objectives'
import { pilotOf } from '../battle/pilot'
import { figuresAt, statsNow, type Scene } from '../battle/scene'
import { roleTraitsOf } from '../design/roles'
import { isOffensive } from '../rules/weapon'
import { hexesGained } from '../simulation/courses'
import { dot } from '../vector'

/** A drone that can thrust is its own weapon (G8). */
export function isArmed(scene: Scene, ship: Combatant): boolean {
  const { weapons, packsLeft, drive } = statsNow(scene, ship)
  return (
    packsLeft.some(Boolean) ||
    weapons.some(({ weapon, outage }) => !outage && isOffensive(weapon.type)) ||
    (drive !== null && !roleTraitsOf(figuresAt(scene, ship.id).design).crewed)
  )
}

/** Whether enough of the ships that it starts with can thrust, for an objective that needs half of them. */
export function canMove(scene: Scene, side: number): boolean {
  return isHalfAble(scene, side, (ship) => statsNow(scene, ship).drive !== null)
}

function isHalfAble({ ships }: Scene, side: number, isAble: (ship: Combatant) => boolean): boolean {
  const present = ships.filter((ship) => ship.side === side && isFighting(ship))
  return isHalfOf(present, isAble)
}

function canReachLine(scene: Scene, ship: Combatant): boolean {
  const { direction, hexes } = goalLineOf(scene.setup, ship.side)
  const { mostRounds } = scene.context.rules.battle
  const { acc, deltaV } = pilotOf(scene, ship)
  const coasted = dot(ship.motion.position, direction) + dot(ship.motion.velocity, direction) * mostRounds
  return coasted + hexesGained(acc, deltaV, mostRounds) >= hexes
}

/** Of a battle's first round. */
export function obstacleTo(scene: Scene, side: number): string | undefined {
  const objective = objectiveOf(scene, side)
  const name = sideName(scene, side)
  const { mostRounds } = scene.context.rules.battle
  const hasWeapon = scene.ships.some((ship) => ship.side === side && isArmed(scene, ship))
  if (!objective || objective.kind === 'disable')
    return hasWeapon
      ? undefined
      : `${name} has no working weapon, so it can ${objective?.kind ?? 'destroy'} nothing.`
  if (objective.kind === 'escape')
    return canMove(scene, side) ? undefined : `${name} has no working drive, so it cannot escape.`
  if ('rounds' in objective)
    return objective.rounds > mostRounds
      ? `A battle ends after ${mostRounds} rounds, so ${name} cannot last for ${objective.rounds}.`
      : undefined
  return isHalfAble(scene, side, (ship) => canReachLine(scene, ship))
    ? undefined
    : `${name} is too slow to get past within ${mostRounds} rounds.`
}
