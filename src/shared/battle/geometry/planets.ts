// B1: the bodies that are in the way.
import type { Vector } from '../../vector'
import { between, distance, EPSILON, nearestShare } from './space'

export interface PlanetInTheWay {
  readonly name: string
  readonly position: Vector
  /** In hexes. */
  readonly radius: number
}

export function obstacleOn(
  obstacles: readonly PlanetInTheWay[],
  from: Vector,
  to: Vector,
): PlanetInTheWay | undefined {
  return obstacles.find(
    ({ position, radius }) =>
      distance(between(from, to, nearestShare(from, to, position)), position) < radius - EPSILON,
  )
}

export function obstacleAlong(
  obstacles: readonly PlanetInTheWay[],
  path: readonly Vector[],
): PlanetInTheWay | undefined {
  if (obstacles.length === 0) return undefined
  return path.map((point, index) => obstacleOn(obstacles, path[index - 1] ?? point, point)).find(Boolean)
}
