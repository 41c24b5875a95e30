// When captains leave a fight, and when they let an enemy leave it.
import { isAwaited, isFighting, isLeft, type Combatant } from '../battle/battle'
import { distance } from '../battle/geometry/space'
import { isInDanger, lostShare } from '../battle/morale'
import { isPrize, objectiveOf } from '../battle/objectives'
import { pilotOf } from '../battle/pilot'
import { measure } from '../battle/range-and-aspect'
import { enemiesOf, figuresAt, shipAt, statsNow, unitOf, type Scene } from '../battle/scene'
import type { Objective } from '../battle/setup'
import { sum } from '../figure'
import { closingOn, hexesGained, spareDeltaV } from './courses'
import { armsOn, canHurt, ramWeightOn, reachKmOf, weightAt } from './weapon-effectiveness'

/** Shares of the battle's rounds. From the first a side that is behind asks if it can win by the second. */
const REVIEW_FROM = 0.5
const SETTLED_BY = 0.75
/** Sides whose losses differ by less than this share of their value are level, and the weaker is behind. */
const LEVEL_SHARE = 0.1
/** A chase goes on while it promises to take this share of a ship's HP in so many rounds. */
const CHASE_ROUNDS = 10
const CHASE_SHARE = 0.5

/** Whether it has anything, in a hangar or in flight included, that could still harm an enemy. */
function canHarmEnemy(scene: Scene, side: number): boolean {
  const enemies = enemiesOf(scene, side)
  const isOurs = ({ ship }: { ship: number }): boolean => shipAt(scene, ship).side === side
  return (
    scene.ships.some(
      (ship) => ship.side === side && isLeft(ship) && enemies.some((enemy) => canHurt(scene, ship, enemy)),
    ) || scene.salvos.some(isOurs)
  )
}

function isSteady(ship: Combatant): boolean {
  return isFighting(ship) && !ship.fleeing
}

/** Whether it could bring an enemy that coasts into its range, with the fuel that it can spare, in good time. */
function canReach(scene: Scene, ship: Combatant, enemy: Combatant): boolean {
  const { hexKm, rules } = scene.context
  const gap =
    distance(ship.motion.position, enemy.motion.position) - reachKmOf(armsOn(scene, ship, enemy)) / hexKm
  if (gap <= 0) return true
  const rounds = Math.max(rules.battle.mostRounds * SETTLED_BY - scene.round, CHASE_ROUNDS)
  const pilot = pilotOf(scene, ship)
  return (
    closingOn(ship, enemy) * rounds + hexesGained(pilot.acc, spareDeltaV(scene, ship, pilot), rounds) >= gap
  )
}

function canEngage(scene: Scene, ship: Combatant, enemies: readonly Combatant[]): boolean {
  return enemies.some((enemy) => canHurt(scene, ship, enemy) && canReach(scene, ship, enemy))
}

/** It is drawing away from all that it could hurt, and cannot get back. One that outranges its enemy stays. */
function isSpent(scene: Scene, ship: Combatant, enemies: readonly Combatant[]): boolean {
  const isLeftBehind = (enemy: Combatant): boolean =>
    !enemy.fleeing &&
    closingOn(ship, enemy) < 0 &&
    !canReach(scene, ship, enemy) &&
    reachKmOf(armsOn(scene, ship, enemy)) <= reachKmOf(armsOn(scene, enemy, ship))
  let hasPrey = false
  for (const enemy of enemies) {
    if (!canHurt(scene, ship, enemy)) continue
    if (!isLeftBehind(enemy)) return false
    hasPrey = true
  }
  return hasPrey && statsNow(scene, ship).drive !== null
}

/** No ship of any side can come to grips with an enemy, and nothing is flying or waiting to be launched. */
function hasParted(scene: Scene): boolean {
  if (scene.salvos.length > 0 || scene.ships.some(isAwaited)) return false
  return scene.sides.every((_, side) => {
    const enemies = enemiesOf(scene, side)
    return !scene.ships.some(
      (ship) =>
        ship.side === side &&
        isLeft(ship) &&
        !ship.fleeing &&
        canEngage(scene, asLaunched(scene, ship), enemies),
    )
  })
}

function asLaunched(scene: Scene, craft: Combatant): Combatant {
  return craft.carrier === null ? craft : { ...craft, motion: shipAt(scene, craft.carrier).motion }
}

/** It has lost the larger share of its value or, if the losses are level, has no more left to fight with. */
function isBehind(scene: Scene, side: number): boolean {
  const [ours, theirs] = [true, false].map((isOurs) => {
    const ships = scene.ships.filter((ship) => (ship.side === side) === isOurs)
    const steady = ships.filter((ship) => isLeft(ship) && !ship.fleeing)
    const value = sum(steady.map(({ id }) => figuresAt(scene, id).cost.value))
    return { lost: lostShare(scene, ships), strength: value * (1 - lostShare(scene, steady)) }
  }) as [Standing, Standing]
  return Math.abs(ours.lost - theirs.lost) >= LEVEL_SHARE
    ? ours.lost > theirs.lost
    : ours.strength <= theirs.strength
}

interface Standing {
  readonly lost: number
  readonly strength: number
}

/** Half of the rounds have gone, and at its pace so far it will not have beaten the enemy in good time. */
function isTooSlow(scene: Scene, side: number): boolean {
  const elapsed = scene.round / scene.context.rules.battle.mostRounds
  const enemies = scene.ships.filter((ship) => ship.side !== side)
  return elapsed > REVIEW_FROM && lostShare(scene, enemies) < elapsed / SETTLED_BY
}

/** B19: those that it is not for to run stay to the end. */
function isToRun(objective: Objective, { id }: Combatant): boolean {
  return objective.kind === 'escape' || (objective.kind === 'protect' && objective.ship === id)
}

/** Of a side's ships that are still fighting, those that should turn to flee. Without a map, nothing is known of ranges. */
export function shipsToWithdraw(
  scene: Scene,
  side: number,
  steady: readonly Combatant[],
): readonly Combatant[] {
  const objective = objectiveOf(scene, side)
  if (objective && objective.kind !== 'disable')
    return steady.filter((ship) => isToRun(objective, ship) && statsNow(scene, ship).drive)
  const enemies = enemiesOf(scene, side)
  if (!enemies.some(isSteady)) return []
  if (!canHarmEnemy(scene, side))
    return scene.sides.some((_, other) => other !== side && canHarmEnemy(scene, other)) ? steady : []
  if (scene.setup.mapless) return []
  const isUnwinnable = isTooSlow(scene, side) || hasParted(scene)
  if (isUnwinnable) return isBehind(scene, side) ? steady : []
  return steady.filter((ship) => isSpent(scene, ship, enemies))
}

/** What a ship may hope to do in each round of a stern chase. */
function chaseWeight(scene: Scene, ship: Combatant, fugitive: Combatant): number {
  const { hexKm } = scene.context
  const { hexes, aspect } = measure(scene, ship, fugitive)
  const [ours, theirs] = [pilotOf(scene, ship), pilotOf(scene, fugitive)]
  const gain =
    hexesGained(ours.acc, spareDeltaV(scene, ship, ours), CHASE_ROUNDS) -
    hexesGained(theirs.acc, theirs.deltaV, CHASE_ROUNDS)
  const later = Math.max(hexes - closingOn(ship, fugitive) * CHASE_ROUNDS - gain, 0)
  const arms = armsOn(scene, ship, fugitive)
  const overhauls = later === 0 && ours.acc > theirs.acc
  return Math.max(
    weightAt(arms, hexes * hexKm, aspect.section),
    weightAt(arms, later * hexKm, overhauls ? 'centre' : 'rear'),
    overhauls ? ramWeightOn(scene, ship, fugitive) : 0,
  )
}

/** Once all of the enemy are running: those that are not worth chasing, or that have been chased for long enough. */
export function fugitivesGivenUp(scene: Scene, side: number): readonly Combatant[] {
  const enemies = enemiesOf(scene, side)
  if (scene.setup.mapless || enemies.some(isSteady)) return []
  if (scene.round > scene.context.rules.battle.mostRounds * SETTLED_BY) return enemies
  const steady = scene.ships.filter((ship) => ship.side === side && isSteady(ship))
  return enemies.filter((fugitive) => {
    const promised = sum(steady.map((ship) => chaseWeight(scene, ship, fugitive))) * CHASE_ROUNDS
    const decidesIt = isPrize(scene, side, fugitive) || objectiveOf(scene, fugitive.side)?.kind === 'escape'
    return decidesIt ? promised === 0 : promised < figuresAt(scene, fugitive.id).hp.value * CHASE_SHARE
  })
}

/** Of those, the ones that nothing is still flying at. */
export function shipsToLetGo(scene: Scene, side: number): readonly Combatant[] {
  return fugitivesGivenUp(scene, side).filter(
    (fugitive) => !unitOf(scene, fugitive).some((craft) => isInDanger(scene, craft)),
  )
}

/** The rest of the rounds would change nothing: every ship is leaving, or none is and none can hurt another. */
export function isAbandoned(scene: Scene): boolean {
  if (scene.ships.some(isAwaited) || scene.setup.sides.some(({ objective }) => objective)) return false
  const sides = scene.sides.map((_, side) => scene.ships.some((ship) => ship.side === side && isSteady(ship)))
  if (!sides.includes(true)) return scene.salvos.length === 0
  return sides.every((isStanding, side) => isStanding && !canHarmEnemy(scene, side))
}
