// The change of velocity that a captain would like, whatever the way of moving.
import type { Combatant } from '../battle/battle'
import {
  degreesBetween,
  directionOf,
  minus,
  ORIGIN,
  plus,
  starboardOf,
  swung,
  times,
} from '../battle/geometry/space'
import type { Pilot } from '../battle/movement/movement-system'
import { expectedAt, isStillToMove } from '../battle/plotting'
import type { Scene } from '../battle/scene'
import type { SectionId } from '../design/slots'
import { dot, lengthOf, type Vector } from '../vector'
import { burnToMeet, spareDeltaV } from './courses'
import type { Doctrine } from './doctrines'
import { towards, type PreferredPosition } from './preferred-position'
import { armsOn, RUN_SHARE_OF_FUEL } from './weapon-effectiveness'

/** A ship is on a pass when it has no room to stop, and would need more than so many rounds to do so. */
const PASS_ROUNDS = 6
/** A ship that is short of fuel makes good all of its sideways drift only this near to arriving, since the enemy jinks. */
const CORRECTING_ROUNDS = 2
/** How far inside a section's arc a ship tries to get. */
const MARGIN_DEGREES = 5

export function atMost(burn: Vector, most: number): Vector {
  const size = lengthOf(burn)
  return size > most ? times(burn, most / size) : burn
}

/** As they began the round, with the velocity that the enemy has kept or is likely to. */
export function relativeCourse(
  scene: Scene,
  { motion }: Combatant,
  enemy: Combatant,
): { offset: Vector; drift: Vector } {
  const travel = minus(expectedAt(scene, enemy), enemy.from)
  return { offset: minus(enemy.from, motion.position), drift: minus(travel, motion.velocity) }
}

/** It sets off towards its station no faster than it has the room and the fuel to stop from. */
function burnTo(
  scene: Scene,
  ship: Combatant,
  enemy: Combatant,
  station: PreferredPosition,
  acc: number,
  spare: number,
): Vector {
  const { position, velocity } = ship.motion
  const { onHexes } = scene.context.movementSystem
  const there = plus(expectedAt(scene, enemy), station.offset)
  // On hexes a ship goes the way that it faces, so it keeps pace only with an enemy that is drawing away.
  const line = onHexes && (directionOf(minus(there, position)) ?? ORIGIN)
  const pace = line ? times(line, Math.max(dot(enemy.motion.velocity, line), 0)) : enemy.motion.velocity
  const drift = minus(velocity, pace)
  // What would be left to cover if it kept that pace this round.
  const gap = minus(there, plus(plus(position, pace), drift, onHexes ? 0 : 1 / 2))
  const hexes = lengthOf(gap)
  const stoppable = station.atARun
    ? Math.sqrt(2 * acc * hexes) + acc
    : Math.min(Math.sqrt(acc * hexes), hexes)
  const heading = directionOf(gap) ?? ORIGIN
  // Speed that it already has, or that the enemy gives it, costs nothing to keep.
  const closing = dot(drift, heading)
  const affordable = Math.max((spare + closing) * RUN_SHARE_OF_FUEL, closing, 0)
  const least = onHexes && hexes >= 1 ? 1 : 0
  const speed = Math.max(Math.min(stoppable, affordable), least)
  const sideways = plus(drift, heading, -closing)
  const urgency = onHexes || stoppable <= affordable ? 1 : Math.min((CORRECTING_ROUNDS * speed) / hexes, 1)
  return plus(times(heading, speed - closing), sideways, -urgency)
}

/** G11: once the enemy has moved, the further burn that ends the round off the section wanted. */
function sidestep(
  scene: Scene,
  { motion }: Combatant,
  enemy: Combatant,
  burn: Vector,
  section: SectionId,
): Vector {
  const offset = minus(plus(plus(motion.position, motion.velocity), burn, 1 / 2), enemy.motion.position)
  const outward = directionOf(offset) ?? enemy.motion.bow
  const weakSide = towards(section, enemy.motion.bow, outward)
  const { endOnDegrees } = scene.context.rules.gunnery
  const halfArc = (section === 'centre' ? 90 - endOnDegrees : endOnDegrees) - MARGIN_DEGREES
  const degrees = degreesBetween(outward, weakSide) - halfArc
  if (degrees <= 0) return ORIGIN
  return times(minus(times(swung(outward, weakSide, degrees), lengthOf(offset)), offset), 2)
}

/** Too fast to stop, it steers to pass close if it has projectiles, and wide if only the enemy has. None otherwise. */
function burnOnPass(
  scene: Scene,
  ship: Combatant,
  enemy: Combatant,
  doctrine: Doctrine,
  acc: number,
  spare: number,
): Vector | null {
  const { offset, drift } = relativeCourse(scene, ship, enemy)
  const hexes = lengthOf(offset)
  const closing = -dot(offset, drift) / hexes
  const isPass = closing > Math.min(PASS_ROUNDS * acc, spare) && closing ** 2 > 2 * acc * hexes
  if (!isPass) return null
  const throws = (one: Combatant, other: Combatant): boolean =>
    armsOn(scene, one, other).some(({ isBeam }) => !isBeam)
  const meeting = burnToMeet(offset, drift)
  if (doctrine !== 'stand-off' && throws(ship, enemy)) return meeting
  if (!throws(enemy, ship)) return null
  return times(directionOf(meeting) ?? starboardOf(drift), -Math.min(acc, spare * RUN_SHARE_OF_FUEL))
}

export function wantedBurn(
  scene: Scene,
  ship: Combatant,
  enemy: Combatant,
  station: PreferredPosition,
  doctrine: Doctrine,
  pilot: Pilot,
): Vector {
  const { acc } = pilot
  const spare = spareDeltaV(scene, ship, pilot)
  const burn =
    burnOnPass(scene, ship, enemy, doctrine, acc, spare) ?? burnTo(scene, ship, enemy, station, acc, spare)
  if (scene.context.movementSystem.onHexes) return burn
  const { weakSection } = station
  if (weakSection && !isStillToMove(scene, enemy)) {
    const most = Math.min(acc * (1 - pilot.flipRounds), spare * RUN_SHARE_OF_FUEL)
    const stepped = [atMost(burn, most / 2), ORIGIN]
      .map((each) => plus(each, sidestep(scene, ship, enemy, each, weakSection)))
      .find((each) => lengthOf(each) <= most)
    if (stepped) return stepped
  }
  return atMost(burn, spare)
}
