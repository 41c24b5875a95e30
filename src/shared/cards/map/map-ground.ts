// What lies under the ships on a set-up map: the hexes, planets, lines to get past, the compass and the scale.
import { centreOfHex, HEXSIDES, throughHexside } from '../../battle/geometry/hexes'
import { directionOf, minus, ORIGIN, plus, starboardOf } from '../../battle/geometry/space'
import { element, type MarkupElement } from '../../drawing/markup'
import { counted, formatKm } from '../../words'
import { round } from '../output/strokes'
import { lettersOf } from '../typesetting/letters'
import type { Chart, ChartPlanet } from './chart'
import type { LabelPlaces, MapBox } from './label-places'
import { boxFor, caption, goalStroke, mapLine, lettering } from './map-symbols'
import { nearestOnLine, onMap, type MapPoint, type MapView } from './map-view'

const NARROWEST_HEX = 8
const LEAST_RADIUS = 2.5
const LONGEST_NAME = 24
/** Of the map's width. */
const LONGEST_BAR = 0.16
const COMPASS = { width: 76, height: 44, arm: 9, words: [26, 18] } as const
const INSET = 4

/** Of 1, 2, 5, 10 and so on, the greatest that is no more than this. */
function roundFigureUpTo(most: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(most, 1)))
  return power * ([5, 2].find((step) => step * power <= most) ?? 1)
}

/** How many of the game's hexes lie across one that is drawn. */
export function hexesToOneDrawn({ pitch }: MapView): number {
  return pitch >= NARROWEST_HEX ? 1 : roundFigureUpTo((4 * NARROWEST_HEX) / pitch)
}

/** Each hex gives its left side and its top two, and its neighbours give the rest. */
export function hexGrid(view: MapView): MarkupElement {
  const side = view.pitch * hexesToOneDrawn(view)
  const [edge, rowHeight] = [side / Math.sqrt(3), centreOfHex({ q: 0, r: 1 })[1] * side]
  const origin = onMap(view, view.anchor)
  const three = [0, -edge, side / 2, -edge / 2, side / 2, edge / 2].map((length) => length.toFixed(2))
  let d = ''
  for (let r = Math.floor(-origin.y / rowHeight) - 1; origin.y + (r - 1) * rowHeight < view.height; r++) {
    const left = ((origin.x + ((r - 1) * side) / 2) % side) - side
    for (let x = left; x < view.width; x += side)
      d += `M${round(x)} ${round(origin.y + r * rowHeight + edge / 2)}l${three.join(' ')}`
  }
  return element('path', { d, stroke: '#c4c4c4', 'stroke-width': 0.5 })
}

export function planetDisc(view: MapView, { position, radius }: ChartPlanet): MarkupElement {
  const { x, y } = onMap(view, position)
  const r = round(Math.max(radius * view.pitch, LEAST_RADIUS))
  return element('circle', { cx: round(x), cy: round(y), r, fill: '#eee' })
}

export function goalLines(view: MapView, { lines }: Chart): MarkupElement[] {
  const reach = (view.width + view.height) / view.pitch
  return lines.map((line) => {
    const end = (by: number): MapPoint =>
      onMap(view, plus(nearestOnLine(line, view.centre), starboardOf(line.direction), by))
    return goalStroke(end(-reach), end(reach))
  })
}

/** Inside it, by its near side if it is large. One too small for that keeps its place clear, and is named beneath. */
function planetNameBox(
  view: MapView,
  text: string,
  { position, radius }: ChartPlanet,
  places: LabelPlaces,
): MapBox {
  const box = boxFor(text, onMap(view, position))
  const across = 2 * Math.max(radius * view.pitch, LEAST_RADIUS)
  if (across < box.width) {
    places.reserve({ ...box, width: across, height: across })
    return { ...box, y: box.y + (across + box.height) / 2 + 2 }
  }
  const nearSide = directionOf(minus(view.centre, position)) ?? ORIGIN
  return { ...box, ...onMap(view, plus(position, nearSide, Math.max(radius - box.width / view.pitch, 0))) }
}

/** A line is named where it passes the middle of the map. */
export function groundCaptions(
  view: MapView,
  { planets, lines }: Chart,
  places: LabelPlaces,
): MarkupElement[] {
  const named = planets.map((planet) => {
    const letters = lettersOf(planet.name)
    const text = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join('')}…` : planet.name
    return { text, box: planetNameBox(view, text, planet, places) }
  })
  const goals = lines.map((line) => ({
    text: line.label,
    box: boxFor(line.label, onMap(view, nearestOnLine(line, view.centre))),
  }))
  return [...goals, ...named].flatMap(({ text, box }) => {
    const place = places.takeNear(box)
    return place ? caption(text, place) : []
  })
}

/** The heading through each hexside, in a corner that no ship needs. */
export function compass({ width, height }: MapView, places: LabelPlaces): MarkupElement[] {
  const [left, top] = [COMPASS.width / 2 + INSET, COMPASS.height / 2 + INSET]
  const box = [left, width - left]
    .flatMap((x) => [top, height - top].map((y) => ({ x, y, width: COMPASS.width, height: COMPASS.height })))
    .find((corner) => places.isFree(corner))
  if (!box) return []
  places.reserve(box)
  const patch = { x: box.x - box.width / 2, y: box.y - box.height / 2, width: box.width, height: box.height }
  return [
    element('rect', { ...patch, rx: 4, fill: '#fff', stroke: 'none' }),
    ...Array.from({ length: HEXSIDES }, (_, hexside) => {
      const [x, y] = throughHexside(hexside)
      const at = (across: number, down = across): MapPoint => ({ x: box.x + x * across, y: box.y + y * down })
      return [
        mapLine(box, at(COMPASS.arm), { 'stroke-width': 0.7 }),
        lettering(`${(hexside * 360) / HEXSIDES}°`, at(...COMPASS.words), { 'font-weight': 400 }),
      ]
    }).flat(),
  ]
}

/** Its left end is at the point given. */
export function scaleBar({ pitch, width }: MapView, { hexKm }: Chart, { x, y }: MapPoint): MarkupElement[] {
  const hexes = roundFigureUpTo((LONGEST_BAR * width) / pitch)
  const length = round(hexes * pitch)
  const words = `${counted(hexes, 'hex')}, ${formatKm(hexes * hexKm)}`
  return [
    element('path', { d: `M${x} ${y - 3}v6m0 -3h${length}m0 -3v6` }),
    lettering(words, { x: x + length + 5, y }, { 'text-anchor': 'start', 'font-weight': 400 }),
  ]
}
