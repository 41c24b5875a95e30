// What stands on the outside of the hull, other than weapons. Each is drawn upright in its box.
import { clamp, gridOf, inset, sequence, type Box } from '../geometry'
import { sprite, upright } from '../sprite'
import { ellipse, outlinedBox, ink, polygon, polyline, rect, type InkedShapes } from '../shapes'

const DISH = sprite(
  56,
  40,
  ink('body', polygon([4, 40, 11, 31, 45, 31, 52, 40]), polygon([20, 31, 23, 17, 28, 17, 32, 31])),
  ink('solid', polygon([27, 1, 29, 9, 27, 17, 20, 24, 11, 26], 3)),
  ink(
    'line',
    polyline([27, 1, 11, 7, 11, 26]),
    polyline([11, 7, 19, 13.5]),
    polyline([39, 31, 39, 6]),
    polyline([36, 12, 42, 12]),
    polyline([44, 31, 44, 17]),
  ),
  ink('lit', ellipse(11, 7, 1.8)),
)
const JAMMER = sprite(
  46,
  32,
  ink('body', polygon([8, 32, 13, 26, 33, 26, 38, 32])),
  ink('solid', polygon([19, 26, 22, 13, 24, 13, 27, 26]), ellipse(23, 10, 3)),
  ink(
    'line',
    polyline([17, 4, 13, 10, 17, 16], 7),
    polyline([11, 1, 5, 10, 11, 19], 11),
    polyline([29, 4, 33, 10, 29, 16], 7),
    polyline([35, 1, 41, 10, 35, 19], 11),
  ),
)
const CLAMP = sprite(
  46,
  32,
  ink('body', polygon([8, 32, 14, 23, 32, 23, 38, 32])),
  ink(
    'solid',
    polygon([15, 23, 5, 13, 11, 2, 17, 1, 11.5, 12, 21, 23]),
    polygon([25, 23, 34.5, 12, 29, 1, 35, 2, 41, 13, 31, 23]),
  ),
  ink('detail', ellipse(23, 27.5, 2)),
)
const ARM = sprite(
  64,
  36,
  ink(
    'body',
    polygon([42, 36, 46, 29, 60, 29, 64, 36]),
    polygon([50, 29, 36, 7, 40, 4, 56, 27]),
    polygon([36, 3, 38, 8, 14, 17, 12.5, 13]),
  ),
  ink('solid', ellipse(38, 5.5, 4.5), ellipse(53, 28, 4.5), ellipse(13, 15, 3)),
  ink('line', polyline([10, 14, 3, 15, 1, 22]), polyline([13, 18, 12, 25, 6, 27])),
)
const PARACHUTE = sprite(
  40,
  38,
  ink('solid', rect(13, 32, 14, 6, 2)),
  ink(
    'body',
    polygon([2, 15, 5, 7, 12, 2, 20, 1, 28, 2, 35, 7, 38, 15, 32, 13, 26, 15, 20, 13, 14, 15, 8, 13], 2),
  ),
  ink(
    'detail',
    [2, 14, 26, 38].map((x) => polyline([x, 15, 20, 32])),
    polyline([14, 15, 15, 6, 20, 1, 25, 6, 26, 15], 5),
  ),
)
const JET = sprite(
  104,
  28,
  ink(
    'body',
    polygon([30, 28, 36, 20, 72, 20, 80, 28]),
    polygon([10, 6, 1, 11, 10, 16]),
    polygon([84, 5, 98, 7.5, 98, 14.5, 84, 17]),
  ),
  ink('solid', polygon([10, 3, 26, 1, 66, 1, 84, 4, 84, 18, 66, 21, 26, 21, 10, 19], 2)),
  ink(
    'detail',
    [18, 23, 28, 66].map((x) => polyline([x, 2, x, 20])),
    polyline([84, 11, 98, 11]),
  ),
)
function solar({ x, y, w, h }: Box): InkedShapes[] {
  const middle = x + w / 2
  const wings = [x, middle + 4].map((left) => ({ x: left, y: y + 2, w: w / 2 - 4, h: h - 12 }))
  const cells = wings.flatMap((wing) => gridOf(inset(wing, 1.5), clamp(Math.round(wing.w / 12), 1, 6), 2))
  return [
    ink(
      'body',
      wings.map((wing) => outlinedBox(wing, 1)),
    ),
    ink(
      'solid',
      rect(middle - 2, y + h * 0.3, 4, h * 0.7),
      cells.map((cell) => outlinedBox(inset(cell, 1.2))),
    ),
  ]
}

function sail({ x, y, w, h }: Box): InkedShapes[] {
  const [middle, foot] = [x + w / 2, y + h]
  const hem = y + h * 0.45
  const ties = sequence(5, (i) => x + (w * i) / 4)
  return [
    ink(
      'body',
      polygon([
        x,
        hem,
        x + w * 0.2,
        y + h * 0.12,
        middle,
        y,
        x + w * 0.8,
        y + h * 0.12,
        x + w,
        hem,
        middle,
        y + h * 0.3,
      ]),
    ),
    ink('solid', rect(middle - 6, foot - 5, 12, 5, 1.5)),
    ink(
      'detail',
      ties.map((tie, i) =>
        polyline([
          middle,
          foot - 5,
          tie,
          hem - h * 0.075 * (2 - Math.abs(i - 2)),
          (tie + middle) / 2,
          y + h * 0.05 * Math.abs(i - 2),
        ]),
      ),
    ),
  ]
}

export const DECK_EQUIPMENT = {
  array: upright(DISH),
  ecm: upright(JAMMER),
  clamp: upright(CLAMP),
  arm: upright(ARM),
  parachute: upright(PARACHUTE),
  jet: upright(JET),
  solar,
  sail,
}
