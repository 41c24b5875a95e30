// B3. Hexes stand on a point, with their centres 1 apart. Hexside 0 is the x axis, and they count clockwise.
import { roundDown } from '../../dice'
import type { Vector } from '../../vector'
import { required } from '../../required'
import { headingOf } from './space'

export const HEXSIDES = 6
const ROW = Math.sqrt(3) / 2

/** Axial: q runs along hexside 0, and r along hexside 1. */
export interface Hex {
  readonly q: number
  readonly r: number
}

export function centreOfHex({ q, r }: Hex, height = 0): Vector {
  return [q + r / 2 + 0, r * ROW + 0, height + 0]
}

export function hexAt([x, y]: Vector): Hex {
  const exactR = y / ROW
  const exactQ = x - exactR / 2
  const [q, r, s] = [Math.round(exactQ), Math.round(exactR), Math.round(-exactQ - exactR)]
  const [offQ, offR, offS] = [Math.abs(q - exactQ), Math.abs(r - exactR), Math.abs(s + exactQ + exactR)]
  if (offQ > offR && offQ > offS) return { q: 0 - r - s, r: r + 0 }
  return { q: q + 0, r: offR > offS ? 0 - q - s : r + 0 }
}

/** The centre of the hex, at a whole level. */
export function snapped(point: Vector): Vector {
  return centreOfHex(hexAt(point), Math.round(point[2]))
}

/** Counted hex by hex, height aside. */
export function hexesAcross(offset: Vector): number {
  const { q, r } = hexAt(offset)
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r))
}

export function slantHexes(offset: Vector): number {
  return roundDown(Math.sqrt(hexesAcross(offset) ** 2 + Math.round(offset[2]) ** 2))
}

const STEPS: readonly Vector[] = [
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
].map((hex) => centreOfHex(hex))

export function turned(hexside: number, by: number): number {
  return (((hexside + by) % HEXSIDES) + HEXSIDES) % HEXSIDES
}

export function throughHexside(hexside: number): Vector {
  return required(STEPS[turned(hexside, 0)])
}

export function hexsideOf(direction: Vector): number {
  return turned(Math.round((headingOf(direction) * HEXSIDES) / 360), 0)
}
