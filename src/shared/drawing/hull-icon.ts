// A hull's shape and size in one small sign, for a row that has no room for a drawing.
import type { HullShape } from '../rules/hull-shapes'
import { MIDDLE, TOP_HULLS } from './glyphs/top-hulls'
import { listScaleOf } from './list-scale'
import { element, type MarkupElement } from './markup'
import { painted } from './palettes'

/** Across the largest hull's picture, which is cropped closer than a token. */
const VIEW = 164
const CENTRE_Y = 90

/** From above, with the bow to the left as in the side views. */
export function hullIconSvg(shape: HullShape, sm: number, size: number): MarkupElement {
  const view = VIEW / listScaleOf(sm)
  const viewBox = [MIDDLE - view / 2, CENTRE_Y - view / 2, view, view].map(Math.round).join(' ')
  const paths = painted(TOP_HULLS[shape].inks, { shell: { opacity: 0.7 }, body: {} })
  return element('svg', { viewBox, width: size, height: size, fill: 'currentColor', 'aria-hidden': 'true' }, [
    element('g', { transform: `rotate(-90 ${MIDDLE} ${CENTRE_Y})` }, paths),
  ])
}
