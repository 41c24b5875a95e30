// A captain's move.
import type { Combatant } from '../battle/battle'
import { directionOf, minus, ORIGIN, plus, times } from '../battle/geometry/space'
import { burnWithin } from '../battle/movement/vector'
import type { Pilot } from '../battle/movement/movement-system'
import type { Order } from '../battle/orders'
import { pilotOf } from '../battle/pilot'
import { expectedAt, moveTowards, nearestEnemy, clearOfPlanets, defaultMove } from '../battle/plotting'
import { enemiesOf, figuresAt, type Scene } from '../battle/scene'
import { measure } from '../battle/range-and-aspect'
import { FRESH } from '../ship/condition'
import { currentStatsOf } from '../ship/current-stats'
import { dot, lengthOf, type Vector } from '../vector'
import { armsOn, canHurt, reachKmOf, RUN_SHARE_OF_FUEL } from './weapon-effectiveness'
import type { Doctrine } from './doctrines'
import { bowFor, frontOf, rollFor } from './facing'
import { quarryFor, refugeFrom, stationOn, type Station } from './preferred-position'

/** Of full tanks. A ship with none left can neither dodge nor run. */
const FUEL_RESERVE = 0.1

/** In hexes a round. */
function spareDeltaV(scene: Scene, { id }: Combatant, { deltaV }: Pilot): number {
  const fullKms = currentStatsOf(figuresAt(scene, id), FRESH).deltaVKms ?? 0
  return Math.max(deltaV - (fullKms * FUEL_RESERVE) / scene.context.kmsPerSpeed, 0)
}

/**
 * It can thrust, but has too little to spare to bring any enemy into range in the rounds that are left. One that
 * outranges its enemy stays in the battle.
 */
export function isSpent(scene: Scene, ship: Combatant): boolean {
  const pilot = pilotOf(scene, ship)
  if (pilot.acc === 0 || scene.setup.mapless) return false
  const spare = spareDeltaV(scene, ship, pilot)
  const roundsLeft = scene.context.rules.battle.mostRounds - scene.round + 1
  const prey = enemiesOf(scene, ship.side).filter((enemy) => canHurt(scene, ship, enemy))
  return (
    prey.length > 0 &&
    prey.every((enemy) => {
      const { hexes, closingKms } = measure(scene, ship, enemy)
      const reachKm = reachKmOf(armsOn(scene, ship, enemy))
      const most = Math.max(closingKms / scene.context.kmsPerSpeed + spare, 0) * roundsLeft
      const isDrawingAway = closingKms < 0 && hexes - most > reachKm / scene.context.hexKm
      return isDrawingAway && !enemy.fleeing && reachKm <= reachKmOf(armsOn(scene, enemy, ship))
    })
  )
}

/** The burn that sets it towards its station no faster than it has the room and the fuel to stop from. */
function burnTo(scene: Scene, ship: Combatant, enemy: Combatant, station: Station, pilot: Pilot): Vector {
  const { position, velocity } = ship.motion
  const spare = spareDeltaV(scene, ship, pilot)
  const drift = minus(velocity, enemy.motion.velocity)
  // What would be left to cover if it matched the enemy's velocity this round.
  const matched = plus(plus(position, enemy.motion.velocity), drift, 1 / 2)
  const gap = minus(plus(expectedAt(scene, enemy), station.offset), matched)
  const hexes = lengthOf(gap)
  const stoppable = station.atARun
    ? Math.sqrt(2 * pilot.acc * hexes) + pilot.acc
    : Math.min(Math.sqrt(pilot.acc * hexes), hexes)
  const heading = directionOf(gap) ?? ORIGIN
  // Speed that it already has, or that the enemy gives it, costs nothing to keep.
  const closing = dot(drift, heading)
  const affordable = Math.max((spare + closing) * RUN_SHARE_OF_FUEL, closing, 0)
  const burn = minus(times(heading, Math.min(stoppable, affordable)), drift)
  const size = lengthOf(burn)
  return size > spare ? times(burn, spare / size) : burn
}

/** For any movement system, and round any planet. */
function makeFor(scene: Scene, ship: Combatant, point: Vector, face: Vector): Order {
  const { move, strikes } = clearOfPlanets(scene, ship, moveTowards(scene, ship, point, face), point)
  return strikes === null ? { kind: 'move', ship: ship.id, move } : { kind: 'coast', ships: [ship.id] }
}

/** It flees, closes on its quarry or coasts by itself, and the captain steps in only to miss a planet. */
function holdOn(scene: Scene, ship: Combatant): Order {
  const coast: Order = { kind: 'coast', ships: [ship.id] }
  if (scene.context.obstacles.length === 0) return coast
  const unordered = defaultMove(scene, ship)
  const clear = clearOfPlanets(scene, ship, unordered)
  return clear === unordered ? coast : { kind: 'move', ship: ship.id, move: clear.move }
}

export function moveOf(scene: Scene, ship: Combatant, doctrine: Doctrine): Order {
  const isFree = !ship.fleeing && !ship.mission && !scene.setup.mapless
  const quarry = isFree ? quarryFor(scene, ship, enemiesOf(scene, ship.side)) : undefined
  const enemy = quarry ?? (isFree ? nearestEnemy(scene, ship) : undefined)
  if (!enemy) return holdOn(scene, ship)

  const { motion } = ship
  const { movementSystem, obstacles } = scene.context
  const pilot = pilotOf(scene, ship)
  const station = quarry ? stationOn(scene, ship, quarry, doctrine) : refugeFrom(scene, ship, enemy)
  const there = expectedAt(scene, enemy)
  const wanted = burnTo(scene, ship, enemy, station, pilot)
  const endAfter = (burn: Vector): Vector => plus(plus(motion.position, motion.velocity), burn, 1 / 2)
  const line = minus(there, endAfter(burnWithin(motion, wanted, pilot).deltaV))
  const bearing = directionOf(line) ?? motion.bow
  const front = frontOf(scene, ship, enemy, lengthOf(line) * scene.context.hexKm)
  const face = bowFor(front, bearing)
  if (scene.setup.movement !== 'vector' || obstacles.length > 0)
    return makeFor(scene, ship, movementSystem.onHexes ? plus(there, station.offset) : endAfter(wanted), face)

  const { deltaV, face: bow = face } = burnWithin(motion, wanted, pilot, face)
  return {
    kind: 'move',
    ship: ship.id,
    move: { kind: 'burn', deltaV, face: bow, roll: rollFor(front, bearing, bow) },
  }
}
