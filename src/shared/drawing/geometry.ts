// The drawing's plane. The bow is to the left, and the hull is symmetrical about AXIS.
import { sum } from '../figure'
import { required } from '../required'

export const WIDTH = 1000
export const HEIGHT = 254
export const AXIS = 128
/** Nothing of the ship stands further from the axis. The label and the length bar lie beyond. */
export const REACH = 105
export const SHIP_VIEW_HEIGHT = 2 * REACH + 10
/** The viewBox of a picture that has neither. */
export const SHIP_VIEW = `0 ${AXIS - SHIP_VIEW_HEIGHT / 2} ${WIDTH} ${SHIP_VIEW_HEIGHT}`
export const MARK_RADIUS = 9.5

export type Point = readonly [x: number, y: number]

export interface Box {
  readonly x: number
  readonly y: number
  readonly w: number
  readonly h: number
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most))
}

/** A loop, since a drawing calls this hundreds of times and `Array.from` is slower. */
export function sequence<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = []
  for (let index = 0; index < Math.floor(count); index++) made.push(make(index))
  return made
}

/** From x, y, x, y and so on. */
export function pointList(coordinates: readonly number[]): Point[] {
  return sequence(coordinates.length / 2, (i) => [
    required(coordinates[2 * i]),
    required(coordinates[2 * i + 1]),
  ])
}

export function pointBetween([ax, ay]: Point, [bx, by]: Point, share: number): Point {
  return [ax + (bx - ax) * share, ay + (by - ay) * share]
}

export function planeDistance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2)
}

export function around([x, y]: Point, radius: number, turns: number): Point {
  return [x + radius * Math.cos(turns * 2 * Math.PI), y + radius * Math.sin(turns * 2 * Math.PI)]
}

export function mirrored([x, y]: Point): Point {
  return [x, 2 * AXIS - y]
}

/** A line above the axis, and back again below it. */
export function withMirror(points: readonly Point[]): Point[] {
  return [...points, ...points.map(mirrored).reverse()]
}

export function centreOfBox({ x, y, w, h }: Box): Point {
  return [x + w / 2, y + h / 2]
}

export function boxAround([x, y]: Point, w: number, h = w): Box {
  return { x: x - w / 2, y: y - h / 2, w, h }
}

export function inset({ x, y, w, h }: Box, dx: number, dy = dx): Box {
  return { x: x + dx, y: y + dy, w: w - 2 * dx, h: h - 2 * dy }
}

/** Gives each thing a column of the box, as wide as its share of the weights. */
export function columnsFor<T>(
  things: readonly T[],
  box: Box,
  gap: number,
  weightOf: (thing: T) => number,
): [T, Box][] {
  const weights = things.map(weightOf)
  const unit = (box.w - gap * (things.length - 1)) / sum(weights)
  return things.map((thing, i) => [
    thing,
    { ...box, x: box.x + sum(weights.slice(0, i)) * unit + i * gap, w: weightOf(thing) * unit },
  ])
}

export function gridOf({ x, y, w, h }: Box, columns: number, rows: number): Box[] {
  return sequence(columns * rows, (i) => ({
    x: x + ((i % columns) * w) / columns,
    y: y + (Math.floor(i / columns) * h) / rows,
    w: w / columns,
    h: h / rows,
  }))
}

/** Where a line whose x rises stands at this x. Beyond its ends it is level. */
export function yAt(line: readonly Point[], x: number): number {
  const next = line.findIndex((point) => point[0] > x)
  const a = line[next - 1]
  const b = required(line.at(next))
  return (a ? pointBetween(a, b, (x - a[0]) / (b[0] - a[0])) : b)[1]
}

/** How far from the axis a line that runs aft stands at x. */
export function heightAt(line: readonly Point[], x: number): number {
  return AXIS - yAt(line, x)
}

/** The line moved to its own left, which is outwards for one that runs aft above the axis. */
export function offset(line: readonly Point[], depth: number): Point[] {
  const normals = line.slice(1).map((b, i): Point => {
    const a = required(line[i])
    return [(b[1] - a[1]) / planeDistance(a, b), (a[0] - b[0]) / planeDistance(a, b)]
  })
  return line.map(([x, y], i) => {
    const [ax, ay] = required(normals[i - 1] ?? normals[i])
    const [bx, by] = required(normals[i] ?? normals[i - 1])
    const mitre = depth / (1 + ax * bx + ay * by)
    return [x + (ax + bx) * mitre, y + (ay + by) * mitre]
  })
}
