// B1: the bodies that are in the way.
import type { Vector } from '../../flight/closing'
import { between, distance, HAIR, nearestShare } from './space'

export interface Obstacle {
  readonly name: string
  readonly position: Vector
  /** In hexes. */
  readonly radius: number
}

export function obstacleOn(obstacles: readonly Obstacle[], from: Vector, to: Vector): Obstacle | undefined {
  return obstacles.find(
    ({ position, radius }) =>
      distance(between(from, to, nearestShare(from, to, position)), position) < radius - HAIR,
  )
}

export function obstacleAlong(obstacles: readonly Obstacle[], path: readonly Vector[]): Obstacle | undefined {
  if (obstacles.length === 0) return undefined
  return path.map((point, index) => obstacleOn(obstacles, path[index - 1] ?? point, point)).find(Boolean)
}
