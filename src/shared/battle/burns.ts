// B4 and B5: a burn as a player states it.
import { lengthOf, type Vector } from '../vector'
import type { Combatant } from './battle'
import { DEGREE, directionOf, headingOf, minus, pointing, starboardOf, times } from './geometry/space'
import { burnWithin } from './movement/vector'
import type { Burn } from './movement/movement-system'
import { pilotOf } from './pilot'
import { expectedAt } from './plotting'
import type { Scene } from './scene'

export const FACINGS = {
  burn: 'Along the burn',
  bow: 'Bow to the target',
  port: 'Port side to the target',
  starboard: 'Starboard side to the target',
  stern: 'Stern to the target',
} as const

export interface BurnPlan {
  /** In degrees, as `pointing` takes them. */
  readonly heading: number
  readonly pitch: number
  /** Of a whole round's thrust. */
  readonly share: number
  readonly facing: keyof typeof FACINGS
  readonly roll: number
}

/** The heading, pitch and share that ask for this change of velocity, or for as much of it as a round gives. */
export function burnFor(
  scene: Scene,
  ship: Combatant,
  deltaV: Vector,
): Pick<BurnPlan, 'heading' | 'pitch' | 'share'> {
  const { acc } = pilotOf(scene, ship)
  const direction = directionOf(deltaV) ?? ship.motion.bow
  return {
    heading: headingOf(direction),
    pitch: Math.atan2(direction[2], Math.hypot(direction[0], direction[1])) / DEGREE,
    share: acc > 0 ? Math.min(lengthOf(deltaV) / acc, 1) : 0,
  }
}

/** The legal burn nearest to the plan. The target is taken to be where it will end the round if it coasts. */
export function plannedBurn(scene: Scene, ship: Combatant, plan: BurnPlan, target?: Combatant): Burn {
  const { motion } = ship
  const pilot = pilotOf(scene, ship)
  const along = pointing(plan.heading, plan.pitch)
  const facingSo = (face: Vector): Burn => ({
    ...burnWithin(motion, times(along, plan.share * pilot.acc), pilot, face),
    roll: plan.roll,
  })
  const straight = facingSo(along)
  const plot = scene.context.movementSystem.plot(motion, straight, pilot)
  const bearing =
    target && plot.ok && directionOf(minus(expectedAt(scene, target), plot.value.motion.position))
  if (!bearing || plan.facing === 'burn') return straight
  const abeam = starboardOf(bearing)
  return facingSo(
    { bow: bearing, stern: times(bearing, -1), port: abeam, starboard: times(abeam, -1) }[plan.facing],
  )
}
