// The sprites that show what a room is for.
import { around, sequence, type Point } from '../geometry'
import { sprite } from '../sprite'
import { ellipse, ink, loop, polygon, polyline, rect, type Shape } from '../shapes'

function gear(x: number, y: number, radius: number, teeth: number): Shape {
  const tooth = (i: number): Point[] => [
    around([x, y], radius - 2.4, i / teeth),
    around([x, y], radius, (i + 0.15) / teeth),
    around([x, y], radius, (i + 0.5) / teeth),
    around([x, y], radius - 2.4, (i + 0.65) / teeth),
  ]
  return loop(sequence(teeth, tooth).flat())
}

export const CONSOLE = sprite(17, 13, ink('solid', rect(2.5, 2.5, 12, 8, 2)))
export const WINDOW = sprite(9.5, 11, ink('lit', rect(1.8, 2.2, 6, 6.6, 1)))
export const SEAT = sprite(
  15,
  18,
  ink('solid', polygon([2, 10, 8.5, 10, 10, 2, 13, 2, 12, 14, 9, 14, 9, 16.5, 6, 16.5, 6, 14, 2, 14], 1)),
)
export const CRATE = sprite(
  24,
  16,
  ink('line', rect(1.2, 1.2, 21.6, 13.6, 1.2)),
  ink(
    'detail',
    [8, 12, 16].map((x) => polyline([x, 4.5, x, 11.5])),
  ),
)
export const TREES = sprite(
  36,
  30,
  ink('solid', ellipse(10, 11, 8, 8.5), polygon([27, 5, 33.5, 22, 20.5, 22], 1)),
  ink(
    'line',
    polyline([10, 13, 10, 28]),
    polyline([10, 17, 13.5, 13]),
    polyline([27, 22, 27, 28]),
    polyline([0, 28, 36, 28]),
  ),
)
export const GEARS = sprite(
  62,
  32,
  ink('solid', gear(14.5, 15, 14, 10), gear(34, 22.5, 8.5, 7), gear(50, 13, 11.5, 9)),
  ink('line', ellipse(14.5, 15, 4.5), ellipse(34, 22.5, 2.2), ellipse(50, 13, 3.5)),
)
export const CRAFT = sprite(
  46,
  23,
  ink(
    'solid',
    polygon(
      [3, 13, 14, 8.5, 18, 5.5, 24, 5.5, 27, 8, 33, 8, 38, 2, 42, 2, 41, 10, 43, 10, 43, 15.5, 9, 15.5],
      1,
    ),
  ),
  ink('line', polyline([14, 15.5, 14, 20]), polyline([35, 15.5, 35, 20]), polyline([0, 20, 46, 20])),
  ink('detail', polyline([14, 8.5, 27, 8.5]), polyline([22, 12.5, 37, 12.5])),
)
export const BENCH = sprite(
  50,
  30,
  ink(
    'solid',
    polygon(
      [
        4, 3, 11, 2, 15, 6.5, 35, 6.5, 39, 2, 46, 3, 47, 6, 41, 6, 41, 11, 47, 11, 46, 14, 39, 15, 35, 10.5,
        15, 10.5, 11, 15, 4, 14, 3, 11, 9, 11, 9, 6, 3, 6,
      ],
      1,
    ),
    rect(1, 19, 48, 3),
  ),
  ink('line', polyline([5, 22, 5, 29]), rect(31, 22, 14, 7)),
)
export const ASSEMBLY_LINE = sprite(
  56,
  32,
  ink(
    'solid',
    polygon([2, 22, 2, 10, 11, 3, 11, 10, 20, 3, 20, 10, 29, 3, 29, 22]),
    rect(34, 15, 7, 7, 1),
    rect(45, 15, 7, 7, 1),
  ),
  ink('line', rect(1, 24, 54, 7, 3.5)),
  ink(
    'detail',
    sequence(6, (i) => ellipse(5 + i * 9.2, 27.5, 1.5)),
    sequence(3, (i) => rect(5.5 + i * 7.5, 14, 4.5, 4)),
  ),
)
export const STILLS = sprite(
  54,
  32,
  ink('solid', rect(3, 4, 9, 26, 4), rect(18, 10, 9, 20, 4), ellipse(42, 20, 9)),
  ink(
    'line',
    polyline([7.5, 4, 7.5, 1, 22.5, 1, 22.5, 10], 2),
    polyline([27, 20, 33, 20]),
    polyline([12, 24, 18, 24]),
    polyline([37, 28, 35, 31]),
    polyline([47, 28, 49, 31]),
    polyline([0, 31, 54, 31]),
  ),
  ink(
    'detail',
    [11, 17, 23].map((y) => polyline([3, y, 12, y])),
    polyline([33, 20, 51, 20]),
  ),
)
export const CELL = sprite(
  16,
  26,
  ink('solid', polygon([2, 5, 5.5, 5, 5.5, 2, 10.5, 2, 10.5, 5, 14, 5, 14, 24, 2, 24], 1)),
  ink('line', polyline([9.5, 8.5, 5.5, 15, 10.5, 14, 6.5, 21])),
)
export const SHIELD = sprite(
  50,
  30,
  ink('solid', polygon([25, 2, 35, 6, 35, 19, 25, 29, 15, 19, 15, 6], 2)),
  ink(
    'line',
    polyline([25, 6, 25, 24]),
    polyline([11, 5, 7, 15, 11, 25], 10),
    polyline([5, 2, 0, 15, 5, 28], 14),
    polyline([39, 5, 43, 15, 39, 25], 10),
    polyline([45, 2, 50, 15, 45, 28], 14),
  ),
)
export const GATE = sprite(
  52,
  34,
  ink('solid', ellipse(26, 17, 13, 16)),
  ink('body', ellipse(26, 17, 8, 11.5)),
  ink('line', polyline([2, 11, 8, 17, 2, 23]), polyline([44, 11, 50, 17, 44, 23]), ellipse(26, 17, 3, 5)),
)
export const FUNNEL = sprite(
  50,
  30,
  ink('solid', polygon([14, 1, 24, 9, 36, 12, 48, 12, 48, 18, 36, 18, 24, 21, 14, 29])),
  ink(
    'line',
    polyline([1, 5, 10, 9]),
    polyline([0, 15, 10, 15]),
    polyline([1, 25, 10, 21]),
    polyline([24, 9, 24, 21]),
  ),
)
export const ROCKET = sprite(
  50,
  28,
  ink(
    'solid',
    rect(2, 8, 13, 12, 3),
    polygon([15, 11, 20, 11, 28, 5, 39, 2, 39, 26, 28, 23, 20, 17, 15, 17]),
  ),
  ink(
    'line',
    polyline([28, 5, 28, 23]),
    polyline([42, 8, 47, 8]),
    polyline([42, 14, 50, 14]),
    polyline([42, 20, 47, 20]),
  ),
)
export const THRUSTER = sprite(
  50,
  28,
  ink('solid', polygon([2, 9, 10, 4, 22, 4, 22, 24, 10, 24, 2, 19]), rect(22, 1, 5, 26, 2)),
  ink(
    'line',
    sequence(3, (i) => polyline([32 + i * 7, 4 + i * 2.5, 37 + i * 6.4, 14, 32 + i * 7, 24 - i * 2.5], 12)),
  ),
)
export const QUERY = sprite(
  20,
  26,
  ink('lit', ellipse(10, 22, 1.6)),
  ink('line', polyline([4, 9, 4, 3, 16, 3, 16, 12, 10, 13, 10, 17.5], 6)),
)
