// The signs on a set-up map. They differ in shade and outline, since paper is black and white.
import { headingOf } from '../../battle/geometry/space'
import { element, type Attributes, type MarkupElement } from '../../drawing/markup'
import type { Vector } from '../../vector'
import { round } from '../output/strokes'
import { printable } from '../typesetting/letters'
import { strong, TEXT_STYLES, widthOf } from '../typesetting/text'
import type { ChartMark } from './chart'
import type { MapBox } from './label-places'
import type { MapPoint } from './map-view'

export type MarkLook = Pick<ChartMark, 'standing' | 'arrives'>

export const BADGE = 15
const TEXT_PADDING = 5
const { size, weight } = TEXT_STYLES.strong
const SHADES = {
  party: { fill: '#fff', text: '#000' },
  seen: { fill: '#000', text: '#fff' },
  unseen: { fill: '#ccc', text: '#000' },
} as const

export function boxFor(text: string, { x, y }: MapPoint): MapBox {
  return { x, y, width: Math.max(widthOf([strong(text)]) + TEXT_PADDING, BADGE), height: BADGE }
}

export function lettering(text: string, { x, y }: MapPoint, attributes: Attributes = {}): MarkupElement {
  const type = {
    'font-size': size,
    'font-weight': weight,
    'text-anchor': 'middle',
    fill: '#000',
    stroke: 'none',
  }
  return element('text', { x: round(x), y: round(y + 0.36 * size), ...type, ...attributes }, [
    printable(text),
  ])
}

export function mapLine(from: MapPoint, to: MapPoint, attributes: Attributes = {}): MarkupElement {
  const d = `M${round(from.x)} ${round(from.y)}L${round(to.x)} ${round(to.y)}`
  return element('path', { d, ...attributes })
}

function plate({ x, y, width, height }: MapBox, attributes: Attributes): MarkupElement {
  const corner = { x: round(x - width / 2), y: round(y - height / 2) }
  return element('rect', { ...corner, width: round(width), height, rx: height / 2, ...attributes })
}

/** The outline is of a shape that points to the right. */
function turnedShape(d: string, { x, y }: MapPoint, towards: Vector, attributes: Attributes): MarkupElement {
  const transform = `translate(${round(x)} ${round(y)}) rotate(${round(headingOf(towards))})`
  return element('path', { d, transform, ...attributes })
}

export function badge(text: string, box: MapBox, { standing, arrives }: MarkLook): MarkupElement[] {
  const shade = SHADES[standing]
  return [
    plate(box, { fill: shade.fill, ...(arrives && { 'stroke-dasharray': '2 2', 'stroke-linecap': 'butt' }) }),
    lettering(text, box, { fill: shade.text }),
  ]
}

/** Words on a patch of white, to be read over the hexes. */
export function caption(text: string, box: MapBox): MarkupElement[] {
  return [plate(box, { fill: '#fff', stroke: 'none' }), lettering(text, box)]
}

/** The point on a badge that shows which way the ship faces. */
export function bowPoint(box: MapBox, bow: Vector): MarkupElement {
  const end = { x: box.x + (Math.sign(round(bow[0])) * (box.width - BADGE)) / 2, y: box.y }
  return turnedShape('M12.5 0L5 -5.5V5.5z', end, bow, { fill: '#000', stroke: 'none' })
}

/** For a ship that has no room for a badge. */
export function dart(at: MapPoint, { standing, placement }: ChartMark): MarkupElement {
  const paint = { fill: SHADES[standing].fill, 'stroke-width': 0.6 }
  return turnedShape('M4.5 0L-3.5 -3L-2 0L-3.5 3z', at, placement.bow, paint)
}

export function arrow(from: MapPoint, towards: Vector, length: number): MarkupElement {
  return turnedShape(`M0 0H${round(length)}m-5 -3l5 3l-5 3`, from, towards, { 'stroke-width': 0.9 })
}

export function goalStroke(from: MapPoint, to: MapPoint): MarkupElement {
  return mapLine(from, to, { 'stroke-width': 1.8, 'stroke-dasharray': '7 4', 'stroke-linecap': 'butt' })
}
