// What a hull carries that is not a system.
import { gridOf, inset, sequence, type Box } from '../geometry'
import type { HullDetailKind } from '../layout/pieces'
import { sprite, upright } from '../sprite'
import { outlinedBox, ink, polygon, polyline, rect, type InkedShapes } from '../shapes'

const TOWER = sprite(
  92,
  38,
  ink('body', polygon([2, 38, 14, 27, 34, 27, 38, 19, 26, 17, 22, 9, 66, 9, 70, 27, 82, 27, 90, 38])),
  ink(
    'lit',
    sequence(5, (i) => rect(29 + i * 6.5, 12, 4, 2.5)),
    sequence(8, (i) => rect(20 + i * 7.5, 31, 4, 2.5)),
  ),
  ink('line', polyline([56, 9, 56, 0]), polyline([61, 9, 61, 3])),
)
/** They open under the hull, so the departing craft is drawn upside down. */
const DOORS = sprite(
  88,
  30,
  ink('body', polygon([14, 30, 5, 15, 8, 13, 19, 30]), polygon([69, 30, 80, 13, 83, 15, 74, 30])),
  ink(
    'solid',
    polygon(
      [
        22, 8.5, 28, 6, 60, 6, 60, 11.5, 58, 11.5, 59, 19, 55, 19, 50, 13, 45, 13, 42, 15.5, 36, 15.5, 32,
        12.5,
      ],
      1,
    ),
  ),
  ink(
    'lit',
    sequence(6, (i) => rect(22 + i * 7.9, 26.5, 4.5, 2)),
  ),
)

function radiator({ x, y, w, h }: Box): InkedShapes[] {
  const vanes = gridOf({ x, y, w, h }, 3, 1).map((vane) => inset(vane, 2, 0))
  return [
    ink(
      'body',
      vanes.map((vane) => outlinedBox(vane, 2)),
    ),
    ink(
      'detail',
      vanes.flatMap((vane) =>
        sequence(4, (i) =>
          polyline([vane.x + (vane.w * (i + 1)) / 5, y + 3, vane.x + (vane.w * (i + 1)) / 5, y + h]),
        ),
      ),
    ),
  ]
}

function canopy({ x, y, w, h }: Box): InkedShapes[] {
  const [foot, top] = [y + h, y + h - 19]
  return [
    ink('shell', polygon([x, foot, x + w * 0.3, top, x + w * 0.62, top, x + w, foot - 4, x + w, foot], 5)),
    ink(
      'body',
      polygon(
        [x + w * 0.12, foot - 3, x + w * 0.32, top + 3, x + w * 0.6, top + 3, x + w * 0.66, foot - 3],
        3,
      ),
    ),
    ink('detail', polyline([x + w * 0.36, top + 3, x + w * 0.33, foot - 3])),
  ]
}

function fin({ x, y, w, h }: Box): InkedShapes[] {
  return [
    ink('shell', polygon([x, y + h, x + w * 0.7, y + 2, x + w, y + 2, x + w * 0.86, y + h], 1.5)),
    ink('detail', polyline([x + w * 0.86, y + 2, x + w * 0.66, y + h])),
  ]
}

export const HULL_DETAILS: Readonly<Record<HullDetailKind, (box: Box) => InkedShapes[]>> = {
  tower: upright(TOWER),
  doors: upright(DOORS),
  canopy,
  radiator,
  fin,
}
