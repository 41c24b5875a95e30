import { lengthOf } from '../../vector'
import type { Movement } from '../../rules/options'
import { throughHexside } from '../geometry/hexes'
import { times } from '../geometry/space'
import { manoeuvre } from './manoeuvre'
import { mapless } from './mapless'
import { pseudoVector } from './pseudo-vector'
import { turnDelay } from './turn-delay'
import { vector } from './vector'
import type { Motion, Placement, MovementSystem } from './movement-system'

const MOVEMENT_SYSTEMS: Readonly<Record<Movement, MovementSystem>> = {
  vector,
  'pseudo-vector': pseudoVector,
  manoeuvre,
  'turn-delay': turnDelay,
}

/** A movement system may be given only moves of the kind of its own `coast`. */
export function movementSystemOf(setup: {
  readonly movement: Movement
  readonly mapless: boolean
}): MovementSystem {
  return setup.mapless ? mapless : MOVEMENT_SYSTEMS[setup.movement]
}

/** On hexes it is the hexes moved in a round, slides (B8) included, which is more than the distance made good. */
export function speedOf({ onHexes }: MovementSystem, { helm, velocity }: Motion): number {
  return onHexes ? helm.speed : lengthOf(velocity)
}

/** The placement that keeps a ship's position, facing, course and speed. */
export function placementOf(
  { onHexes }: MovementSystem,
  { position, velocity, bow, roll, helm }: Motion,
): Placement {
  return {
    position,
    velocity: onHexes ? times(throughHexside(helm.course), helm.speed) : velocity,
    bow,
    roll,
  }
}
