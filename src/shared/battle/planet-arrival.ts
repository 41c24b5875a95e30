// B1: a ship that starts the battle braking towards a planet.
import { sum } from '../figure'
import { failure, success, type Result } from '../result'
import { formatKms } from '../words'
import type { Combatant } from './battle'
import { brakingRun, isStopped } from './braking'
import { throughHexside } from './geometry/hexes'
import { distance, ORIGIN, plus, times } from './geometry/space'
import { NO_THRUST } from './movement/limits'
import type { Placement } from './movement/movement-system'
import { pilotOf } from './pilot'
import { shipNameOf, type Scene } from './scene'
import type { Planet } from './setup'

const MOST_ROUNDS_TO_STOP = 10_000

/** Through this hexside, with just the room to stop beside it (F9). Under B4 and B5 it comes in stern first. */
export function arrivalAt(scene: Scene, ship: Combatant, planet: Planet, hexside: number): Result<Placement> {
  const { movementSystem, rules, hexKm, kmsPerSpeed } = scene.context
  const course = throughHexside(hexside)
  const bow = movementSystem.onHexes ? course : times(course, -1)
  const coming = { position: ORIGIN, velocity: times(course, rules.battle.arrivalSpeed), bow, roll: 0 }
  const motion = movementSystem.place(coming)
  const pilot = pilotOf(scene, { ...ship, motion })
  if (pilot.acc === 0) return NO_THRUST
  const run = brakingRun(movementSystem, motion, { ...pilot, deltaV: Infinity }, MOST_ROUNDS_TO_STOP)
  const end = run.at(-1)?.motion ?? motion
  const name = shipNameOf(scene, ship.id)
  if (!isStopped(end))
    return failure('too-weak', `${name} has too little thrust to stop at this scale. Try a longer round.`)
  const needed = sum(run.map(({ deltaV }) => deltaV))
  if (needed > pilot.deltaV)
    return failure(
      'no-fuel',
      `${name} needs ${formatKms(needed * kmsPerSpeed)} to stop, and has ${formatKms(pilot.deltaV * kmsPerSpeed)}. Type a place and a lower speed for it.`,
    )
  const toStop = distance(ORIGIN, end.position)
  // Off the hexes it is given one more, for the turns to and from its burns.
  const hexes =
    (movementSystem.onHexes ? Math.round(toStop) : Math.ceil(toStop) + 1) +
    Math.floor(planet.diameterKm / 2 / hexKm) +
    1
  return success({ ...coming, position: plus(planet.position, course, -hexes) })
}
