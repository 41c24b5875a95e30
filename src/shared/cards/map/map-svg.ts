// One set-up map as a picture, with its scale beneath it.
import { directionOf, EPSILON, ORIGIN, times } from '../../battle/geometry/space'
import { element, type MarkupElement } from '../../drawing/markup'
import { pictureSvg } from '../../drawing/picture'
import { groupedBy } from '../../grouped-by'
import { formatExact } from '../../words'
import type { Cell } from '../typesetting/rows'
import { designationOf, type Chart, type ChartMark } from './chart'
import { LabelPlaces, type MapBox } from './label-places'
import {
  compass,
  goalLines,
  groundCaptions,
  hexesToOneDrawn,
  hexGrid,
  planetDisc,
  scaleBar,
} from './map-ground'
import { arrow, badge, bowPoint, boxFor, caption, dart, mapLine, lettering } from './map-symbols'
import { crowdsIn, onMap, type Crowd, type MapPoint, type MapView } from './map-view'

const CLOSE_UP = 'Close-up'
const SCALE_STRIP = 16
const DART = { width: 8, height: 8 }
/** A badge keeps this much clear round it, for its bow. */
const BOW_ROOM = 3
const SHORTEST_ARROW = 24
/** With more ships than this, one arrow stands for all of a side that move alike. */
const MOST_ARROWS = 24

interface Layers {
  readonly under: MarkupElement[]
  readonly over: MarkupElement[]
}

function placeOf(view: MapView, { placement }: ChartMark): MapPoint {
  return onMap(view, placement.position)
}

/** A round's travel, unless that would be hidden by the badge or leave the map. */
function courseArrow(view: MapView, mark: ChartMark): MarkupElement[] {
  const [x, y] = mark.placement.velocity
  const [from, course] = [placeOf(view, mark), directionOf([x, y, 0])]
  if (!course) return []
  const roomAlong = (at: number, size: number, step: number): number =>
    Math.abs(step) < EPSILON ? Infinity : ((step > 0 ? size - at : at) - BOW_ROOM) / Math.abs(step)
  const room = Math.min(roomAlong(from.x, view.width, course[0]), roomAlong(from.y, view.height, course[1]))
  return [arrow(from, course, Math.min(Math.max(Math.hypot(x, y) * view.pitch, SHORTEST_ARROW), room))]
}

function courseArrows(view: MapView, crowds: readonly Crowd[]): MarkupElement[] {
  const groups = crowds.length > MOST_ARROWS ? groupedBy(crowds.flat(), ({ side }) => side) : crowds
  return groups
    .flatMap((marks) => groupedBy(marks, ({ placement }) => placement.velocity.join()))
    .flatMap(([mark]) => courseArrow(view, mark))
}

/** The start of a course arrow, which no badge should hide. */
function arrowBox(view: MapView, mark: ChartMark): MapBox {
  const { x, y } = placeOf(view, mark)
  const [across, down] = times(directionOf(mark.placement.velocity) ?? ORIGIN, SHORTEST_ARROW)
  return { x: x + across / 2, y: y + down / 2, width: Math.abs(across), height: Math.abs(down) }
}

/** A ship with room is its own badge. Any other is a dart, with a line to a badge nearby. */
function shipLayers(view: MapView, crowds: readonly Crowd[], places: LabelPlaces): Layers {
  const layers: Layers = { under: [], over: [] }
  const crowded = crowds.filter((crowd) => {
    const [mark, other] = crowd
    const box = boxFor(designationOf(crowd), placeOf(view, mark))
    if (other || !places.isFree(box)) return true
    places.reserve({ ...box, width: box.width + BOW_ROOM, height: box.height + BOW_ROOM })
    layers.under.push(bowPoint(box, mark.placement.bow))
    layers.over.push(...badge(designationOf(crowd), box, mark))
    return false
  })
  for (const mark of crowded.flat()) places.reserve({ ...placeOf(view, mark), ...DART })
  for (const [leader] of crowded) places.reserve(arrowBox(view, leader))
  for (const crowd of crowded) {
    const wanted = boxFor(designationOf(crowd), placeOf(view, crowd[0]))
    const box = places.takeNear({ ...wanted, height: wanted.height + 4 * BOW_ROOM })
    if (box) {
      layers.under.push(mapLine(wanted, box, { 'stroke-width': 0.5 }))
      layers.over.push(...badge(designationOf(crowd), { ...box, height: wanted.height }, crowd[0]))
    }
    layers.under.push(...crowd.map((mark) => dart(placeOf(view, mark), mark)))
  }
  return layers
}

function closeUpTitle(places: LabelPlaces): MarkupElement[] {
  const box = places.takeNear(boxFor(CLOSE_UP, { x: 28, y: 11 }))
  return box ? caption(CLOSE_UP, box) : []
}

export function mapCell(chart: Chart, view: MapView, isCloseUp = false): Cell {
  const { width, height } = view
  const places = new LabelPlaces({ x: width / 2, y: height / 2, width, height })
  const crowds = crowdsIn(chart.marks, view)
  const ships = shipLayers(view, crowds, places)
  const corner = isCloseUp ? closeUpTitle(places) : compass(view, places)
  const step = hexesToOneDrawn(view)
  const remark = `Each hex drawn is ${formatExact(step)} across`
  const y = height + SCALE_STRIP / 2 + 1
  const svg = pictureSvg(
    isCloseUp ? CLOSE_UP : 'Set-up map',
    `0 0 ${width} ${height + SCALE_STRIP}`,
    { stroke: '#000' },
    [
      element('svg', { width, height }, [
        hexGrid(view),
        ...chart.planets.map((planet) => planetDisc(view, planet)),
        ...goalLines(view, chart),
        ...corner,
        ...courseArrows(view, crowds),
        ...ships.under,
        ...groundCaptions(view, chart, places),
        ...ships.over,
      ]),
      element('rect', { x: 0.5, y: 0.5, width: width - 1, height: height - 1 }),
      ...scaleBar(view, chart, { x: 1, y }),
      ...(step > 1
        ? [lettering(remark, { x: width - 1, y }, { 'text-anchor': 'end', 'font-weight': 400 })]
        : []),
    ],
  )
  return { kind: 'map', width, height: height + SCALE_STRIP, svg }
}
