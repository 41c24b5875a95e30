// Systems that have a shape of their own, with the mark in the middle.
import { around, boxAround, centreOfBox, sequence, type Box } from '../geometry'
import type { Bay } from '../layout/pieces'
import {
  ellipse,
  outlinedBox,
  ink,
  polygon,
  polyline,
  rect,
  trace,
  type InkedShapes,
  type Shape,
} from '../shapes'

function tank({ box }: Bay): InkedShapes[] {
  const { x, y, w, h } = box
  const radius = Math.min(w, h, 56) / 2
  const straps = w > 2 * radius + 22 ? [radius, radius + 4, w - radius - 4, w - radius] : []
  const belts = straps.length ? [] : h > w ? [radius, h - radius] : []
  return [
    ink('body', outlinedBox(box, radius)),
    ink('glow', rect(x + radius * 0.6, y + 3, w - radius * 1.2, Math.min(h * 0.24, 12), radius)),
    ink(
      'detail',
      straps.map((at) => polyline([x + at, y, x + at, y + h])),
      belts.map((at) => polyline([x, y + at, x + w, y + at])),
    ),
  ]
}

function reactor({ box }: Bay): InkedShapes[] {
  const centre = centreOfBox(box)
  const [x, y] = centre
  const radius = Math.min(box.w - 6, box.h + 4, 62) / 2
  const core = Math.max(radius * 0.62, 9)
  const spoke = (i: number): Shape => trace([around(centre, core, i / 12), around(centre, radius, i / 12)])
  // Heat exchangers take up a bay that is much longer than the reactor.
  const span = Math.min(box.w, 2 * radius + (box.w > 2 * radius + 90 ? 110 : 18))
  const fins = sequence(Math.floor((span / 2 - radius - 9) / 8 + 0.01), (i) => span / 2 - 7 - 8 * i)
  return [
    ink('body', outlinedBox(boxAround(centre, span, radius * 0.7), 2)),
    ink(
      'body',
      fins.flatMap((at) =>
        [x - at, x + at].map((along) => outlinedBox(boxAround([along, y], 4, radius * 1.4), 1.5)),
      ),
    ),
    ink('solid', ellipse(x, y, radius)),
    ink('detail', ellipse(x, y, core), sequence(12, spoke)),
  ]
}

function squat(box: Box, ratio: number): Box {
  return boxAround(centreOfBox(box), Math.min(box.w, 150), Math.min(box.h, box.w * ratio))
}

function stardrive({ box }: Bay): InkedShapes[] {
  const { x, y, w, h } = squat(box, 1)
  const middle = y + h / 2
  const coil = (at: number, size: number): Shape =>
    outlinedBox(boxAround([x + w * at, middle], Math.min(w / 16, 6), h * size), 3)
  return [
    ink(
      'body',
      polygon(
        [
          x,
          middle,
          x + w * 0.35,
          y + h * 0.1,
          x + w * 0.65,
          y + h * 0.1,
          x + w,
          middle,
          x + w * 0.65,
          y + h * 0.9,
          x + w * 0.35,
          y + h * 0.9,
        ],
        4,
      ),
    ),
    ink(
      'solid',
      coil(0.12, 0.52),
      coil(0.22, 0.76),
      coil(0.32, 1),
      coil(0.68, 1),
      coil(0.78, 0.76),
      coil(0.88, 0.52),
    ),
  ]
}

function field({ box }: Bay): InkedShapes[] {
  const { x, y, w, h } = squat(box, 0.9)
  const [cx, cy] = centreOfBox(box)
  const cut = Math.min(w, h) * 0.3
  return [
    ink(
      'body',
      polygon([x, cy, x + cut, y, x + w - cut, y, x + w, cy, x + w - cut, y + h, x + cut, y + h], 2),
    ),
    ink('glow', ellipse(cx, cy, w * 0.3, h * 0.33)),
    ink(
      'line',
      [0.2, 0.3, 0.4].map((share) => ellipse(cx, cy, w * share, h * (0.22 + share / 2))),
    ),
  ]
}

/** One length of the smaller ship: its nose in the first slot, and its engine in the last. */
function stage({ box, slot }: Bay): InkedShapes[] {
  const { x, y, w, h } = boxAround(centreOfBox(box), Math.min(box.w, 70), Math.min(box.h, 60))
  const [aft, foot] = [x + w, y + h]
  const narrowing = (fore: number, stern: number): Shape =>
    polygon([x, y + h * fore, aft, y + h * stern, aft, foot - h * stern, x, foot - h * fore], 2)
  if (slot.endsWith('1')) return [ink('solid', narrowing(0.42, 0.17))]
  if (slot.endsWith('2')) return [ink('body', narrowing(0.16, 0.04))]
  if (slot.endsWith('6')) {
    return [
      ink('solid', narrowing(0.32, 0.08)),
      ink('detail', polyline([aft - 3, y + h * 0.12, aft - 3, foot - h * 0.12])),
    ]
  }
  return [
    ink('body', narrowing(0.04, 0.04)),
    ink(
      'lit',
      sequence(3, (i) => outlinedBox(boxAround([x + (w * (i + 1)) / 4, y + h * 0.2], w / 7, h / 12), 1)),
    ),
    ink('detail', polyline([x, foot - h * 0.2, aft, foot - h * 0.2])),
  ]
}

export const MACHINES = { tank, reactor, stardrive, field, stage }
