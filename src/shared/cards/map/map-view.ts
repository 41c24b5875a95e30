// Which part of space a map shows, and which ships are too close together on it to be told apart.
import { directionOf, distance, minus, plus } from '../../battle/geometry/space'
import { groupedBy } from '../../grouped-by'
import { required } from '../../required'
import { dot, type Vector } from '../../vector'
import type { CardSize } from '../layout/card'
import type { Chart, ChartMark } from './chart'

/** In pixels: the widest hex, the least between ships that each have a badge, and the space left round the edge. */
const WIDEST_HEX = 34
const APART = 20
const MARGIN = 34
/** A planet is shown whole if its radius is no more than this share of the ships' spread. */
const WHOLE_PLANET = 0.25

export interface MapPoint {
  readonly x: number
  readonly y: number
}

export interface MapView extends CardSize {
  readonly centre: Vector
  /** Pixels to a hex. */
  readonly pitch: number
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

/** Every ship, the nearest part of each line, and each planet or else the near side of it. */
function pointsToShow({ marks, planets, lines }: Chart): Vector[] {
  const ships = marks.map(({ placement }) => placement.position)
  const { centre, across, down } = boundsOf(ships)
  const reach = Math.max(Math.max(across, down) * WHOLE_PLANET, 2)
  return [
    ...ships,
    ...lines.map(({ direction, hexes }) => plus(centre, direction, hexes - dot(centre, direction))),
    ...planets.flatMap(({ position, radius }) => {
      if (radius <= reach) return [radius, -radius].map((by) => plus(position, [1, 1, 0], by))
      const towardsShips = directionOf(minus(centre, position)) ?? [1, 0, 0]
      return [plus(position, towardsShips, radius - reach / 2)]
    }),
  ]
}

/** As close as shows it all, and no taller than that needs. */
export function viewOf(chart: Chart, width: number, heights: { least: number; most: number }): MapView {
  const { centre, across, down } = boundsOf(pointsToShow(chart))
  const pitch = Math.min((width - 2 * MARGIN) / across, (heights.most - 2 * MARGIN) / down, WIDEST_HEX)
  return { centre, pitch, width, height: Math.max(Math.round(down * pitch + 2 * MARGIN), heights.least) }
}

export function onMap({ centre, pitch, width, height }: MapView, [x, y]: Vector): MapPoint {
  return { x: width / 2 + (x - centre[0]) * pitch, y: height / 2 + (y - centre[1]) * pitch }
}

/** Those that are drawn alike and would touch, directly or through others. A ship with room is a crowd of one. */
export function crowdsIn(marks: readonly ChartMark[], { pitch }: MapView): Crowd[] {
  const level = ({ placement: { position } }: ChartMark): Vector => [position[0], position[1], 0]
  return groupedBy(marks, ({ side, standing, arrives }) => `${side} ${standing} ${arrives}`).flatMap(
    (alike) => {
      const waiting = new Set(alike)
      return alike.flatMap((first): Crowd[] => {
        if (!waiting.delete(first)) return []
        const crowd: [ChartMark, ...ChartMark[]] = [first]
        for (const member of crowd)
          for (const other of waiting)
            if (distance(level(member), level(other)) * pitch < APART && waiting.delete(other))
              crowd.push(other)
        return [crowd]
      })
    },
  )
}
