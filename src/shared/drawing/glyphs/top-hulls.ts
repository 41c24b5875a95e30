// Each hull shape from above, bow up. A token is round, so these are far stouter than the side views.
import type { HullShape } from '../../rules/hull-shapes'
import { around, pointList, sequence, type Point } from '../geometry'
import { ellipse, ink, loop, polygon, rect, strut, type InkedShapes, type Shape } from '../shapes'

/** Of the token, both across and down. */
export const MIDDLE = 100

export interface TopHull {
  /** Down the token: where the equipment of each section begins, and where the last one's ends. */
  readonly rows: readonly [front: number, centre: number, rear: number, end: number]
  /** The side that equipment stands on, from the bow: a distance down the token, and one from its middle. */
  readonly side: readonly Point[]
  readonly inks: readonly InkedShapes[]
}

/** Where the engines begin. */
export const HULL_END = 158
const ROUND_CENTRE: Point = [MIDDLE, 96]
const ROUND_STEPS = 32
const BALL_RADIUS = 58
const RIM = { outer: 68, inner: 51, spokes: 6 }

/** Each shape, and its twin on the other side. */
export function paired(...shapes: Shape[]): Shape[] {
  return shapes.flatMap((shape) => [
    shape,
    { ...shape, points: shape.points.map(([x, y]): Point => [2 * MIDDLE - x, y]).reverse() },
  ])
}

function bothSides(side: readonly Point[], beam = 1): Shape {
  const toSide = (sign: number): Point[] => side.map(([y, half]) => [MIDDLE + sign * half * beam, y])
  return loop([...toSide(1), ...toSide(-1).reverse()])
}

function across(from: number, to: number, half: number, radius = 0): Shape {
  return rect(MIDDLE - half, from, 2 * half, to - from, radius)
}

/** A broad and a narrow band of the side's colour, on each flank. */
function stripes(y: number, from: number, to: number): Shape[] {
  return paired(rect(MIDDLE + from, y, to - from, 6), rect(MIDDLE + from, y + 8, to - from, 2.5))
}

function circle(radius: number): Point[] {
  return sequence(ROUND_STEPS, (step) => around(ROUND_CENTRE, radius, step / ROUND_STEPS))
}

function roundSide(radius: number): Point[] {
  return sequence(9, (step) => {
    const [half, y] = around([0, ROUND_CENTRE[1]], radius, (step - 4) / 16)
    return [y, half]
  })
}

/** A length of a ring about the middle, between two parts of a turn. */
function ringSector(inner: number, outer: number, from: number, to: number): Shape {
  const arc = (radius: number): Point[] =>
    sequence(5, (step) => around(ROUND_CENTRE, radius, from + ((to - from) * step) / 4))
  return loop([...arc(outer), ...arc(inner).reverse()])
}

function needle(): TopHull {
  const side = pointList([22, 1, 40, 7, 62, 12, 84, 14, 146, 14, HULL_END, 11])
  return {
    rows: [44, 84, 122, 154],
    side,
    inks: [
      ink('shell', across(9, 30, 1.3)),
      ink('body', bothSides(side)),
      ink('plate', bothSides(side, 0.45)),
      ink('lit', stripes(92, 7, 13.4), stripes(130, 7, 13.4)),
    ],
  }
}

function cylinder(): TopHull {
  const side = pointList([28, 12, 31, 22, 38, 28, 152, 28, HULL_END, 23])
  return {
    rows: [36, 72, 116, 154],
    side,
    inks: [
      ink('body', bothSides(side)),
      ink('plate', across(34, HULL_END, 13, 3)),
      ink('lit', stripes(48, 14, 27.4), stripes(130, 14, 27.4)),
      ink('shell', across(69, 75, 32, 2), across(113, 119, 32, 2)),
    ],
  }
}

function wedge(): TopHull {
  const side = pointList([13, 1, HULL_END, 52])
  const chevron = (y: number, depth: number): Shape[] => {
    const edge = (at: number): number => MIDDLE + ((at - 13) * 51) / (HULL_END - 13)
    const [root, tip] = [MIDDLE + (edge(y) - MIDDLE) * 0.5, y + 14]
    return paired(polygon([root, y, edge(tip), tip, edge(tip + depth), tip + depth, root + 1, y + depth]))
  }
  return {
    rows: [40, 82, 120, 152],
    side,
    inks: [
      ink('shell', paired(polygon([MIDDLE + 30, HULL_END - 2, MIDDLE + 51, HULL_END - 2, MIDDLE + 56, 171]))),
      ink('body', bothSides(side)),
      ink('plate', bothSides(side, 0.45)),
      ink('lit', chevron(118, 8), chevron(130, 3)),
    ],
  }
}

function sphere(): TopHull {
  const [x, y] = ROUND_CENTRE
  const steps = sequence(ROUND_STEPS / 2 + 1, (step) => step / ROUND_STEPS)
  const meridian = (bulge: number): Point[] =>
    steps.map((turns) => {
      const [out, down] = around([0, y], BALL_RADIUS, turns - 0.25)
      return [x + out * bulge, down]
    })
  const parallel = (drop: number): Point[] =>
    steps.map((turns) => {
      const half = Math.sqrt(BALL_RADIUS ** 2 - drop ** 2) - 1
      const [along, sag] = around([x, 0], half, turns)
      return [along, y + drop + sag * 0.26]
    })
  const belt = (from: number, to: number): Shape => loop([...parallel(from), ...parallel(to).reverse()])
  return {
    rows: [48, 76, 116, 144],
    side: roundSide(BALL_RADIUS - 4),
    inks: [
      ink('shell', across(22, 60, 13, 9), across(130, HULL_END + 2, 19, 3)),
      ink('body', ellipse(x, y, BALL_RADIUS)),
      ink('plate', loop([...meridian(1), ...meridian(0.5).slice(1, -1).reverse()])),
      ink('lit', belt(0, 9), belt(12, 15)),
    ],
  }
}

function truss(): TopHull {
  const pods = [across(22, 48, 17, 5), across(78, 108, 31, 3), across(136, HULL_END, 20, 4)]
  const girder = (from: number, to: number): Shape[] =>
    paired(
      strut([MIDDLE + 10, from], [MIDDLE + 10, to], 5),
      strut([MIDDLE + 10, from], [MIDDLE - 10, (from + to) / 2], 4),
      strut([MIDDLE + 10, to], [MIDDLE - 10, (from + to) / 2], 4),
    )
  return {
    rows: [12, 68, 118, 172],
    side: pointList([48, 17, 56, 10, 72, 10, 78, 31, 108, 31, 114, 10, 130, 10, 136, 20]),
    inks: [
      ink('shell', girder(48, 78), girder(108, 136)),
      ink('body', pods),
      ink('plate', across(26, 48, 8, 2), across(78, 108, 11), across(136, HULL_END, 9)),
      ink('lit', stripes(88, 12, 30.4), stripes(141, 10, 19.4)),
    ],
  }
}

function wheel(): TopHull {
  const [x, y] = ROUND_CENTRE
  const { outer, inner, spokes } = RIM
  const turnsOf = (spoke: number): number => (spoke + 0.5) / spokes + 0.5
  return {
    rows: [44, 76, 116, 148],
    side: roundSide(inner + 4),
    inks: [
      ink(
        'shell',
        sequence(spokes, (i) => strut(ROUND_CENTRE, around(ROUND_CENTRE, inner + 2, turnsOf(i)), 7)),
        across(17, 34, 7, 2),
      ),
      ink('body', loop(circle(outer)), loop(circle(inner).reverse()), ellipse(x, y, 20)),
      ink('plate', ellipse(x, y, 11)),
      ink(
        'lit',
        sequence(spokes, (i) => ringSector(inner + 4, outer - 4, turnsOf(i) + 0.05, turnsOf(i + 1) - 0.05)),
      ),
    ],
  }
}

export const TOP_HULLS: Readonly<Record<HullShape, TopHull>> = {
  needle: needle(),
  cylinder: cylinder(),
  wedge: wedge(),
  sphere: sphere(),
  truss: truss(),
  wheel: wheel(),
}
