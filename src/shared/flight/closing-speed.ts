// F11: two ships on steady courses. Position and velocity are the target's, less the observer's.
import { formatDistance } from '../magnitudes'
import { failure, success, type Result } from '../result'
import { dot, lengthOf, type Vector } from '../vector'

/** Negative when the range is opening; 0 for two ships in one place. */
export function closingSpeed(position: Vector, velocity: Vector): number {
  const range = lengthOf(position)
  return range === 0 ? 0 : 0 - dot(position, velocity) / range
}

/** How long a pass stays within range, when it comes no nearer than `closestKm`. */
export function passSeconds(relativeKms: number, closestKm: number, rangeKm: number): Result<number> {
  if (Math.abs(closestKm) > rangeKm) {
    return failure(
      'out-of-range',
      `They come no nearer than ${formatDistance(Math.abs(closestKm))}, which is out of range.`,
    )
  }
  if (relativeKms === 0) return failure('no-pass', 'Their speeds match, so they stay in range.')
  return success((2 * Math.sqrt(rangeKm ** 2 - closestKm ** 2)) / Math.abs(relativeKms))
}
