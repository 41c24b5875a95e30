// The five kinds of nozzle.
import type { Engine } from '../../design/engines'
import { AXIS, centreOfBox, sequence, type Point } from '../geometry'
import type { HullSection } from '../layout/hull-outline'
import type { Nozzle } from '../layout/pieces'
import { PLUME_LENGTH } from '../layout/stern'
import {
  ellipse,
  outlinedBox,
  ink,
  loop,
  moved,
  polyline,
  rect,
  trace,
  type InkedShapes,
  type Shape,
} from '../shapes'

/** Each is drawn from x = 0 to LENGTH, about y = 0, and `r` is the radius at its widest. */
type Draw = (r: number) => InkedShapes[]

const LENGTH = 78
const FEEBLE_G = 0.004

/** A shape turned about the engine's axis, from its upper edge. */
function turned(edge: readonly Point[], radius = 0): Shape {
  return loop([...edge, ...edge.map(([x, y]): Point => [x, -y]).reverse()], radius)
}

function hoop(x: number, r: number, w = 4): Shape {
  return rect(x - w / 2, -r, w, 2 * r, w / 2)
}

/** Three washes, one over another, so that it fades without a gradient. */
function plume(r: number, length: number): InkedShapes[] {
  return [1, 0.72, 0.44].map((share) => {
    const edge = sequence(6, (i): Point => [
      LENGTH + (length * share * i) / 5,
      -r * (0.14 + share * 0.66) * (1 - (i / 5) ** 1.5),
    ])
    return ink('glow', turned(edge))
  })
}

function flare(r: number, from: number, steps: number): Point[] {
  return sequence(steps + 1, (i) => [
    from + ((LENGTH - 2 - from) * i) / steps,
    -r * (0.3 + 0.66 * (1 - (1 - i / steps) ** 1.8)),
  ])
}

const bell: Draw = (r) => {
  const edge = flare(r, 18, 6)
  return [
    ...plume(r, PLUME_LENGTH),
    ink('body', turned([[0, -r * 0.42], [10, -r * 0.42], ...edge])),
    ink('solid', hoop(LENGTH - 2, r), hoop(18, r * 0.38)),
    ink(
      'detail',
      [-0.66, -0.24, 0.24, 0.66].map((share) => trace(edge.map(([x, y]) => [x, y * share]))),
    ),
  ]
}

const magnetic: Draw = (r) => {
  const edge = flare(r * 0.94, 18, 3)
  return [
    ...plume(r, PLUME_LENGTH),
    ink('body', rect(0, -r * 0.3, 18, r * 0.6), turned(edge)),
    ink(
      'detail',
      [-0.4, 0.4].map((share) => trace(edge.map(([x, y]) => [x, y * share]))),
    ),
    ink(
      'solid',
      edge.map(([x, y]) => hoop(x, -y + r * 0.09, 4.5)),
    ),
  ]
}

const pusherPlate: Draw = (r) => {
  const struts = [-0.36, 0.36].map((share) => share * r)
  const bore = Math.min(r * 0.14, 5)
  return [
    ...plume(r, PLUME_LENGTH * 0.6),
    ink(
      'body',
      rect(0, -r * 0.56, 10, r * 1.12, 2),
      struts.map((y) => rect(36, y - bore / 2, 26, bore)),
      rect(10, -bore / 2, 52, bore),
    ),
    ink(
      'solid',
      struts.map((y) => rect(10, y - bore, 26, 2 * bore, 1.5)),
      turned(
        [
          [62, -r * 0.6],
          [70, -r],
          [LENGTH, -r],
        ],
        2,
      ),
    ),
    ink(
      'detail',
      struts.flatMap((y) => sequence(4, (i) => polyline([41 + i * 5, y - bore, 43 + i * 5, y + bore]))),
    ),
  ]
}

const ionGrid: Draw = (r) => {
  const beams = sequence(5, (i) => (i - 2) * r * 0.3)
  return [
    ink(
      'glow',
      beams.map((y) => rect(54, y - r * 0.07, LENGTH + PLUME_LENGTH - 54 - Math.abs(y), r * 0.14, 3)),
    ),
    ink(
      'body',
      turned(
        [
          [0, -r * 0.3],
          [12, -r * 0.3],
          [22, -r * 0.74],
          [42, -r * 0.74],
        ],
        3,
      ),
    ),
    ink('solid', hoop(44, r * 0.84), hoop(52, r * 0.84)),
    ink(
      'detail',
      beams.map((y) => polyline([24, y, 42, y])),
    ),
  ]
}

const emitter: Draw = (r) => [
  ...[1, 0.6].map((share) => ink('glow', ellipse(46, 0, 46 * share, r * 0.84))),
  ink(
    'body',
    turned(
      [
        [0, -r * 0.42],
        [16, -r * 0.9],
        [42, -r * 0.9],
      ],
      3,
    ),
  ),
  ink('solid', hoop(45, r * 0.96, 7)),
  ink(
    'detail',
    [-0.5, -0.17, 0.17, 0.5].map((share) => polyline([16, share * r, 37, share * r])),
  ),
  ink(
    'line',
    sequence(3, (i) =>
      polyline([55 + i * 9, -r * (0.75 - i * 0.17), 62 + i * 8, 0, 55 + i * 9, r * (0.75 - i * 0.17)], r),
    ),
  ),
]

function drawingOf({ system, accelerationG }: Engine): Draw {
  if (system.glyph === 'thruster') return emitter
  if (system.rearDdr) return pusherPlate
  if (system.traits.includes('plume')) return magnetic
  return accelerationG < FEEBLE_G ? ionGrid : bell
}

export function nozzle({ engine, box, housing }: Nozzle): InkedShapes[] {
  const [, axis] = centreOfBox(box)
  const outside = moved(drawingOf(engine)(box.h / 2), ([x, y]) => [box.x + x, axis + y])
  return [...outside, ink('body', outlinedBox(housing, 6))]
}

/** Where an engine would go. */
export function missingNozzle({ aft, height }: HullSection): InkedShapes[] {
  const edge = flare(height * 0.72, 12, 6)
  return moved([ink('dashed', turned([[0, -height * 0.22], ...edge]))], ([x, y]) => [aft + 5 + x, AXIS + y])
}
