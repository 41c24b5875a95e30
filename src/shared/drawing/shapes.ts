// Every shape is a polygon with rounded corners, so one function moves any of them and one writes it as a path.
import { required } from '../required'
import {
  pointBetween,
  boxAround,
  mirrored,
  offset,
  planeDistance,
  pointList,
  type Box,
  type Point,
} from './geometry'

export interface Shape {
  readonly points: readonly Point[]
  readonly closed: boolean
  readonly radius: number
}

/** What a shape is for. Each look paints a tone in its own way, or leaves it out. */
export type ShapeTone =
  'glow' | 'shell' | 'rib' | 'body' | 'solid' | 'plate' | 'lit' | 'line' | 'detail' | 'hatch' | 'dashed'

/** Shapes that are painted as one path, and so should not overlap each other. */
export interface InkedShapes {
  readonly tone: ShapeTone
  readonly shapes: readonly Shape[]
}

export function ink(tone: ShapeTone, ...shapes: (Shape | readonly Shape[])[]): InkedShapes {
  return { tone, shapes: shapes.flat() }
}

export function loop(points: readonly Point[], radius = 0): Shape {
  return { points, closed: true, radius }
}

export function trace(points: readonly Point[], radius = 0): Shape {
  return { points, closed: false, radius }
}

export function polygon(coordinates: readonly number[], radius = 0): Shape {
  return loop(pointList(coordinates), radius)
}

export function polyline(coordinates: readonly number[], radius = 0): Shape {
  return trace(pointList(coordinates), radius)
}

export function rect(x: number, y: number, w: number, h: number, radius = 0): Shape {
  return polygon([x, y, x + w, y, x + w, y + h, x, y + h], radius)
}

export function outlinedBox({ x, y, w, h }: Box, radius = 0): Shape {
  return rect(x, y, w, h, radius)
}

export function ellipse(x: number, y: number, rx: number, ry = rx): Shape {
  return outlinedBox(boxAround([x, y], 2 * rx, 2 * ry), Math.max(rx, ry))
}

export function aboveAndBelow(shape: Shape): Shape[] {
  return [shape, { ...shape, points: shape.points.map(mirrored) }]
}

/** A straight bar from one point to another. Unlike a line, it has a body that every look paints. */
export function strut(from: Point, to: Point, width: number): Shape {
  return loop([...offset([from, to], width / 2), ...offset([to, from], width / 2)])
}

export function moved(inks: readonly InkedShapes[], move: (point: Point) => Point, scale = 1): InkedShapes[] {
  return inks.map(({ tone, shapes }) => ({
    tone,
    shapes: shapes.map(({ points, closed, radius }) => ({
      points: points.map(move),
      closed,
      radius: radius * scale,
    })),
  }))
}

/** The box around all that is solid in a drawing: a glow is not. */
export function boundsOf(inks: readonly InkedShapes[]): Box {
  const points = inks.flatMap(({ tone, shapes }) =>
    tone === 'glow' ? [] : shapes.flatMap(({ points }) => points),
  )
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)]
  const [x, y] = [Math.min(...xs), Math.min(...ys)]
  return { x, y, w: Math.max(...xs) - x, h: Math.max(...ys) - y }
}

/** Copies of one drawing, joined ink by ink, so that thirty turrets take as many paths as one. */
export function joined(copies: readonly (readonly InkedShapes[])[]): InkedShapes[] {
  return (copies[0] ?? []).map(({ tone }, i) => ({
    tone,
    shapes: copies.flatMap((copy) => required(copy[i]).shapes),
  }))
}

/** The share of the way to a corner at which a Bézier handle makes a quarter circle. */
const KAPPA = 0.5523

function written([x, y]: Point): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`
}

function shapePath({ points, closed, radius }: Shape): string {
  const last = points.length - 1
  const corners = points.map((corner, i) => {
    if (!radius || (!closed && (i === 0 || i === last))) return written(corner)
    const towards = (j: number): Point => {
      const other = required(points.at(j % points.length))
      const isEnd = !closed && (j === 0 || j === last)
      return pointBetween(corner, other, Math.min(radius / planeDistance(corner, other), isEnd ? 1 : 0.5))
    }
    const [from, to] = [towards(i - 1), towards(i + 1)]
    return `${written(from)}C${written(pointBetween(from, corner, KAPPA))} ${written(pointBetween(to, corner, KAPPA))} ${written(to)}`
  })
  return `M${corners.join('L')}${closed ? 'Z' : ''}`
}

export function pathOf(shapes: readonly Shape[]): string {
  return shapes.map(shapePath).join('')
}
