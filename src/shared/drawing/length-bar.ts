// The line under a cutaway that gives the ship's length.
import { counted } from '../words'
import { AXIS, centreOfBox, HEIGHT, type Box } from './geometry'
import type { HullOutline } from './layout/hull-outline'
import { element, type MarkupElement } from './markup'
import { COLOURS } from './palettes'
import { pathOf, polyline } from './shapes'

const Y = HEIGHT - 10
const CAPTION_REACH = 62

function captionAt(middle: number, label: Box | undefined): number {
  if (!label || label.y < AXIS) return middle
  return centreOfBox(label)[0] < middle
    ? Math.max(middle, label.x + label.w + CAPTION_REACH)
    : Math.min(middle, label.x - CAPTION_REACH)
}

/** The caption moves aside for `label`, the selected system's. */
export function lengthBarSvg({ bow, stern }: HullOutline, yards: number, label?: Box): MarkupElement {
  const middle = Math.round(captionAt((bow + stern) / 2, label))
  const half = (end: number, gap: number): string =>
    pathOf([polyline([end, Y - 4, end, Y + 4]), polyline([end, Y, middle + gap, Y])])
  const d = half(bow, -CAPTION_REACH) + half(stern, CAPTION_REACH)
  return element('g', { color: COLOURS.empty }, [
    element('path', { d, 'stroke-width': 1, opacity: 0.45 }),
    element(
      'text',
      { x: middle, y: Y + 5, 'font-size': 15, fill: 'currentColor', stroke: 'none', 'font-weight': 400 },
      [`${counted(yards, 'yard')} long`],
    ),
  ])
}
