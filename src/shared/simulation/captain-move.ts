// A captain's move.
import type { Combatant } from '../battle/battle'
import { directionOf, minus, plus, times } from '../battle/geometry/space'
import type { Pilot, Wish } from '../battle/movement/movement-system'
import { burnWithin } from '../battle/movement/vector'
import { goalLineOf, objectiveOf } from '../battle/objectives'
import type { Order } from '../battle/orders'
import { pilotOf } from '../battle/pilot'
import { clearOfPlanets, defaultMove, expectedAt, nearestEnemy } from '../battle/plotting'
import { SAME_HEX } from '../battle/range-and-aspect'
import { enemiesOf, type Scene } from '../battle/scene'
import { lengthOf, type Vector } from '../vector'
import { nearestBetween } from './courses'
import type { Doctrine } from './doctrines'
import { bowFor, frontOf, rollFor } from './facing'
import { bestMoveFor } from './helm'
import { quarryFor, refugeFrom, stationOn } from './preferred-position'
import { burnToRam, isWithinRam, ramTargetFor } from './ram-plan'
import { wantedBurn } from './wanted-burn'
import { armsOn } from './weapon-effectiveness'

/** It flees, closes on its quarry or coasts by itself, and the captain steps in only to miss a planet. */
function holdOn(scene: Scene, ship: Combatant): Order {
  const coast: Order = { kind: 'coast', ships: [ship.id] }
  if (scene.context.obstacles.length === 0) return coast
  const unordered = defaultMove(scene, ship)
  const clear = clearOfPlanets(scene, ship, unordered)
  return clear === unordered ? coast : { kind: 'move', ship: ship.id, move: clear.move }
}

function fly(scene: Scene, ship: Combatant, pilot: Pilot, wish: Wish, quarry?: Combatant): Order {
  const move = bestMoveFor(scene, ship, pilot, wish, quarry)
  return move ? { kind: 'move', ship: ship.id, move } : holdOn(scene, ship)
}

function dash(scene: Scene, ship: Combatant, direction: Vector): Order {
  const pilot = pilotOf(scene, ship)
  const speed = lengthOf(ship.motion.velocity) + Math.max(pilot.acc, 1)
  return fly(scene, ship, pilot, { velocity: times(direction, speed), face: direction })
}

/** On hexes, the run that the app makes for a ship looks no further than one move. */
function runFrom(scene: Scene, ship: Combatant): Order {
  const threat = scene.context.movementSystem.onHexes && nearestEnemy(scene, ship)
  if (!threat) return holdOn(scene, ship)
  const { position, bow } = ship.motion
  return dash(scene, ship, directionOf(minus(position, threat.motion.position)) ?? bow)
}

function ram(scene: Scene, ship: Combatant, target: Combatant): Order {
  const pilot = pilotOf(scene, ship)
  if (isWithinRam(scene, ship, target, pilot)) return { kind: 'ram', ship: ship.id, target: target.id }
  const { position, velocity, bow } = ship.motion
  const face = directionOf(minus(expectedAt(scene, target), position)) ?? bow
  return fly(scene, ship, pilot, { velocity: plus(velocity, burnToRam(scene, ship, target, pilot)), face })
}

/** B2: from the ship to its enemy where they will trade fire. Projectiles are at their worst on a pass. */
function lineOfFire(scene: Scene, ship: Combatant, enemy: Combatant, end: Vector): Vector {
  const [before, after] = [minus(enemy.from, ship.motion.position), minus(expectedAt(scene, enemy), end)]
  const nearest = nearestBetween(before, after)
  const isPass = lengthOf(nearest) + SAME_HEX < Math.min(lengthOf(after), lengthOf(before) + SAME_HEX / 2)
  if (!isPass || [...armsOn(scene, ship, enemy), ...armsOn(scene, enemy, ship)].every(({ isBeam }) => isBeam))
    return after
  return lengthOf(nearest) < SAME_HEX ? times(directionOf(before) ?? ship.motion.bow, SAME_HEX) : nearest
}

export function moveOf(scene: Scene, ship: Combatant, doctrine: Doctrine): Order {
  if (ship.mission || scene.setup.mapless) return holdOn(scene, ship)
  if (ship.fleeing) return runFrom(scene, ship)
  if (objectiveOf(scene, ship.side)?.kind === 'get-past')
    return dash(scene, ship, goalLineOf(scene.setup, ship.side).direction)
  const enemies = enemiesOf(scene, ship.side)
  const quarry = quarryFor(scene, ship, enemies)
  const rammed = !quarry && ramTargetFor(scene, ship, enemies)
  if (rammed) return ram(scene, ship, rammed)
  const enemy = quarry ?? nearestEnemy(scene, ship)
  if (!enemy) return holdOn(scene, ship)

  const { motion } = ship
  const { movementSystem, obstacles, hexKm } = scene.context
  const pilot = pilotOf(scene, ship)
  const station = quarry ? stationOn(scene, ship, quarry, doctrine, pilot) : refugeFrom(scene, ship, enemy)
  const wanted = wantedBurn(scene, ship, enemy, station, doctrine, pilot)
  const shift = movementSystem.onHexes ? wanted : times(burnWithin(motion, wanted, pilot).deltaV, 1 / 2)
  const line = lineOfFire(scene, ship, enemy, plus(plus(motion.position, motion.velocity), shift))
  const bearing = directionOf(line) ?? motion.bow
  const front = frontOf(scene, ship, enemy, lengthOf(line) * hexKm)
  const face = bowFor(front, bearing)
  const wish = { velocity: plus(motion.velocity, wanted), face }
  // Plain vectors in open space leave nothing to choose among.
  const isPlain = scene.setup.movement === 'vector' && obstacles.length === 0
  const move = isPlain
    ? burnWithin(motion, wanted, pilot, face)
    : bestMoveFor(scene, ship, pilot, wish, quarry)
  if (!move) return holdOn(scene, ship)
  if (move.kind !== 'burn') return { kind: 'move', ship: ship.id, move }
  const { deltaV, face: bow = face } = move
  return {
    kind: 'move',
    ship: ship.id,
    move: { kind: 'burn', deltaV, face: move.face, roll: rollFor(front, bearing, bow) },
  }
}
