import { required } from '@shared/required'

/** SVG paths of radius 1, so that a side can be told without its colour: one for each of `MOST_SIDES`. */
const SHAPES = [
  'M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0Z',
  'M-.88-.88H.88V.88H-.88Z',
  'M0-1.2L1.2 0L0 1.2L-1.2 0Z',
  'M1.1 0L.55.95H-.55L-1.1 0L-.55-.95H.55Z',
  'M0-1.25L1.2.9H-1.2Z',
  'M0 1.25L1.2-.9H-1.2Z',
]

export function shapeOfSide(side: number): string {
  return required(SHAPES[side % SHAPES.length])
}
