// Which part of space a map shows, and which ships are too close together on it to be told apart.
import { snapped } from '../../battle/geometry/hexes'
import { directionOf, minus, plus } from '../../battle/geometry/space'
import type { GoalLine } from '../../battle/objectives'
import { groupedBy } from '../../grouped-by'
import { required } from '../../required'
import { dot, type Vector } from '../../vector'
import type { CardSize } from '../layout/card'
import type { Chart, ChartMark } from './chart'

/** In pixels: the least between ships that each have a badge, and the space left at the sides and above and below. */
const APART = 20
const MARGIN = { across: 34, down: 20 }
/** A planet is shown whole if its radius is no more than this share of the ships' spread. */
const WHOLE_PLANET = 0.25

export interface MapPoint {
  readonly x: number
  readonly y: number
}

export interface MapView extends CardSize {
  readonly centre: Vector
  /** The middle of a hex that is drawn. */
  readonly anchor: Vector
  /** Pixels to a hex. */
  readonly pitch: number
}

/** In pixels. */
export interface MapRoom {
  readonly width: number
  readonly leastHeight: number
  readonly mostHeight: number
  readonly widestHex: number
}

export type Crowd = readonly [ChartMark, ...ChartMark[]]

function boundsOf(points: readonly Vector[]): { centre: Vector; across: number; down: number } {
  const extent = (axis: 0 | 1): [middle: number, length: number] => {
    const values = points.map((point) => point[axis]).sort((a, b) => a - b)
    const [least, most] = [required(values[0]), required(values.at(-1))]
    return [(least + most) / 2, most - least]
  }
  const [[x, across], [y, down]] = [extent(0), extent(1)]
  return { centre: [x, y, 0], across, down }
}

export function nearestOnLine({ direction, hexes }: GoalLine, point: Vector): Vector {
  return plus(point, direction, hexes - dot(point, direction))
}

/** Every ship, the nearest part of each line, and each planet or else the near side of it. */
function pointsToShow({ marks, planets, lines }: Chart): Vector[] {
  const ships = marks.map(({ placement }) => placement.position)
  const { centre, across, down } = boundsOf(ships)
  const reach = Math.max(Math.max(across, down) * WHOLE_PLANET, 2)
  return [
    ...ships,
    ...lines.map((line) => nearestOnLine(line, centre)),
    ...planets.flatMap(({ position, radius }) => {
      if (radius <= reach) return [radius, -radius].map((by) => plus(position, [1, 1, 0], by))
      const towardsShips = directionOf(minus(centre, position)) ?? [1, 0, 0]
      return [plus(position, towardsShips, radius - reach / 2)]
    }),
  ]
}

/** As close as shows it all, and no taller than that needs. */
export function viewOf(chart: Chart, { width, leastHeight, mostHeight, widestHex }: MapRoom): MapView {
  const { centre, across, down } = boundsOf(pointsToShow(chart))
  const pitch = Math.min(
    (width - 2 * MARGIN.across) / across,
    (mostHeight - 2 * MARGIN.down) / down,
    widestHex,
  )
  const height = Math.max(Math.round(down * pitch + 2 * MARGIN.down), leastHeight)
  return { centre, anchor: snapped(required(chart.marks[0]).placement.position), pitch, width, height }
}

export function onMap({ centre, pitch, width, height }: MapView, [x, y]: Vector): MapPoint {
  return { x: width / 2 + (x - centre[0]) * pitch, y: height / 2 + (y - centre[1]) * pitch }
}

/** Those that would touch, directly or through others. A ship with room is a crowd of one. */
function crowdsAmong(marks: readonly ChartMark[], { pitch }: MapView): Crowd[] {
  const isNear = (
    { placement: { position: a } }: ChartMark,
    { placement: { position: b } }: ChartMark,
  ): boolean => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 < (APART / pitch) ** 2
  const waiting = new Set(marks)
  return marks.flatMap((first): Crowd[] => {
    if (!waiting.delete(first)) return []
    const crowd: [ChartMark, ...ChartMark[]] = [first]
    for (const member of crowd)
      for (const other of waiting) if (isNear(member, other) && waiting.delete(other)) crowd.push(other)
    return [crowd]
  })
}

/** Those that can share a badge. */
export function crowdsIn(marks: readonly ChartMark[], view: MapView): Crowd[] {
  return groupedBy(marks, ({ side, standing, arrives }) => `${side} ${standing} ${arrives}`).flatMap(
    (alike) => crowdsAmong(alike, view),
  )
}

/** Those that can share a close-up. */
export function formationsIn(marks: readonly ChartMark[], view: MapView): Crowd[] {
  return groupedBy(marks, ({ standing }) => standing === 'party').flatMap((alike) => crowdsAmong(alike, view))
}
