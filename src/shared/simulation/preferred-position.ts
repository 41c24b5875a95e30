// Where a captain wants to be, by doctrine.
import type { Combatant } from '../battle/battle'
import {
  degreesBetween,
  directionOf,
  distance,
  minus,
  plus,
  starboardOf,
  swung,
  times,
} from '../battle/geometry/space'
import type { Pilot } from '../battle/movement/movement-system'
import { isPrize } from '../battle/objectives'
import { figuresAt, type Scene } from '../battle/scene'
import { SECTIONS, type SectionId } from '../design/slots'
import { dot, type Vector } from '../vector'
import { armsOn, canHurt, reachKmOf, weightAt, type Arm } from './weapon-effectiveness'
import { spareDeltaV } from './courses'
import type { Doctrine } from './doctrines'
import { frontOf, SHOWN } from './facing'

/** A range is held this far inside its band, since the enemy moves too. */
const INSIDE = 0.8
/** How far round its quarry a flanker looks to get at a time, so that it circles and does not cut through. */
const SWEEP_DEGREES = 60
/** It goes round when another section would take this many times the harm, and the one shown would last this many rounds. */
const WORTH_GOING_ROUND = 3
const TOO_MANY_ROUNDS = 4
/** Shares of its Acc and its spare delta-v: so near that a little thrust takes it out of the arc that it is shown. */
const HUG = { ofAcc: 0.4, ofFuel: 0.05 }
/** An enemy that is running, or can do it no harm, counts as this many times as far away. */
const LESS_URGENT = 3

export interface PreferredPosition {
  /** From the enemy, in hexes. */
  readonly offset: Vector
  /** It wants to arrive at speed, for the sake of its projectiles. */
  readonly atARun: boolean
  /** The section that it is working round to, if the one that it is shown will not do. */
  readonly weakSection?: SectionId
}

/** The ship that an objective turns on, or else the nearest enemy that it can hurt, with those that threaten it first. */
export function quarryFor(
  scene: Scene,
  ship: Combatant,
  enemies: readonly Combatant[],
): Combatant | undefined {
  let [quarry, least]: [Combatant | undefined, number] = [undefined, Infinity]
  for (const enemy of enemies) {
    const hexes = distance(ship.motion.position, enemy.motion.position)
    const isWanted = isPrize(scene, ship.side, enemy)
    if ((hexes >= least && !isWanted) || armsOn(scene, ship, enemy).length === 0) continue
    if (isWanted) return enemy
    const felt = enemy.fleeing || !canHurt(scene, enemy, ship) ? (hexes + 1) * LESS_URGENT : hexes
    if (felt < least) [quarry, least] = [enemy, felt]
  }
  return quarry
}

export function sectionShown(scene: Scene, ship: Combatant, enemy: Combatant): SectionId {
  return ship.fleeing ? 'rear' : SHOWN[frontOf(scene, ship, enemy)]
}

/** The edge of a band that scores best, and the farthest of equals. None if nothing scores. */
function bestRangeKm(arms: readonly Arm[], score: (rangeKm: number) => number): number | null {
  let [best, most] = [0, 0]
  for (const { bands } of arms) {
    for (const { toKm } of bands) {
      const next = score(toKm)
      if (next > most || (next === most && toKm > best)) [best, most] = [toKm, next]
    }
  }
  return most > 0 ? best : null
}

function standOffKm(scene: Scene, ship: Combatant, quarry: Combatant, section: SectionId): number | null {
  const [ours, theirs] = [armsOn(scene, ship, quarry), armsOn(scene, quarry, ship)]
  const shown = sectionShown(scene, ship, quarry)
  const [ourHp, theirHp] = [figuresAt(scene, ship.id).hp.value, figuresAt(scene, quarry.id).hp.value]
  // A range at which nobody gets hurt wins nothing, so time counts as a slow loss.
  const patience = 1 / scene.context.rules.battle.mostRounds
  return bestRangeKm(
    ours,
    (km) => weightAt(ours, km, section) / theirHp / (weightAt(theirs, km * INSIDE, shown) / ourHp + patience),
  )
}

/** Ships take the hand that they are already on, and one dead ahead goes to starboard. */
export function towards(section: SectionId, bow: Vector, outward: Vector): Vector {
  if (section !== 'centre') return times(bow, section === 'front' ? 1 : -1)
  const beam = starboardOf(bow)
  return times(beam, dot(beam, outward) < -1e-6 ? -1 : 1)
}

/** Whatever the doctrine, a ship that can hardly get through what it is shown goes round, and gets close to do so. */
export function stationOn(
  scene: Scene,
  ship: Combatant,
  quarry: Combatant,
  doctrine: Doctrine,
  pilot: Pilot,
): PreferredPosition {
  const arms = armsOn(scene, ship, quarry)
  const shown = sectionShown(scene, quarry, ship)
  const outward = directionOf(minus(ship.motion.position, quarry.motion.position)) ?? quarry.motion.bow
  const weakest = SECTIONS.reduce(
    (best, each) => (weightAt(arms, 0, each) > weightAt(arms, 0, best) ? each : best),
    shown,
  )
  const isBlunted =
    weightAt(arms, 0, shown) <
    Math.min(
      weightAt(arms, 0, weakest) / WORTH_GOING_ROUND,
      figuresAt(scene, quarry.id).hp.value / TOO_MANY_ROUNDS,
    )
  const goesRound = doctrine === 'flank' || isBlunted
  const section = goesRound ? weakest : shown
  const standsOff = doctrine === 'stand-off' && !goesRound
  const rangeKm =
    (standsOff ? standOffKm(scene, ship, quarry, section) : null) ??
    bestRangeKm(arms, (km) => weightAt(arms, km, section)) ??
    reachKmOf(arms)
  const beams = arms.filter(({ isBeam }) => isBeam)
  const atARun = weightAt(beams, rangeKm, section) < weightAt(arms, rangeKm, section) / 2
  const hexes = (rangeKm * INSIDE) / scene.context.hexKm / (standsOff ? 1 : 2)
  if (section === shown) return { offset: times(outward, atARun ? 0 : hexes), atARun }
  const weakSide = towards(section, quarry.motion.bow, outward)
  const wide = doctrine === 'flank' && degreesBetween(outward, weakSide) > SWEEP_DEGREES / 2
  const berth = wide ? distance(ship.motion.position, quarry.motion.position) / 2 : 0
  const { onHexes } = scene.context.movementSystem
  const hug = onHexes
    ? 1
    : Math.min(hexes, pilot.acc * HUG.ofAcc, spareDeltaV(scene, ship, pilot) * HUG.ofFuel)
  // Off hexes, circling an enemy that turns freely would only waste fuel.
  const side = onHexes || wide ? swung(outward, weakSide, SWEEP_DEGREES) : outward
  return { offset: times(side, Math.max(hug, berth)), atARun, weakSection: section }
}

/** For a ship with nothing to fight with: well beyond the reach of this enemy, and no nearer than it is. */
export function refugeFrom(scene: Scene, ship: Combatant, threat: Combatant): PreferredPosition {
  const offset = minus(ship.motion.position, threat.motion.position)
  const safe = (2 * reachKmOf(armsOn(scene, threat, ship))) / scene.context.hexKm
  const lacking = Math.max(safe - distance(ship.motion.position, threat.motion.position), 0)
  return { offset: plus(offset, directionOf(offset) ?? threat.motion.bow, lacking), atARun: false }
}
