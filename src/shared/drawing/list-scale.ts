// How large a ship is drawn in a list. True scale would make a fighter a speck, so each step of SM adds the same length.
import { SM_RANGE } from '../rules/ranges'
import { AXIS, SHIP_VIEW_HEIGHT, WIDTH } from './geometry'

const SMALLEST_SCALE = 0.4

/** 1 for the largest hull. */
export function listScaleOf(sm: number): number {
  const { least, most } = SM_RANGE
  return SMALLEST_SCALE + ((1 - SMALLEST_SCALE) * (sm - least)) / (most - least)
}

/** The viewBox that leaves a ship in the middle of its picture, at this share of its full size. */
export function shipViewAt(scale: number): string {
  const [w, h] = [WIDTH / scale, SHIP_VIEW_HEIGHT / scale]
  return [(WIDTH - w) / 2, AXIS - h / 2, w, h].map(Math.round).join(' ')
}
