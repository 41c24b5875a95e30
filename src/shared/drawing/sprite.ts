// A small picture drawn once at its own size, then fitted to whatever room a ship has for it.
import { boxAround, centreOfBox, clamp, gridOf, type Box } from './geometry'
import { joined, moved, type InkedShapes } from './shapes'

export interface Sprite {
  readonly w: number
  readonly h: number
  readonly inks: readonly InkedShapes[]
}

const MOST_ENLARGED = 1.5

export function sprite(w: number, h: number, ...inks: InkedShapes[]): Sprite {
  return { w, h, inks }
}

function scaleIn(box: Box, { w, h }: Sprite): number {
  return Math.min(box.w / w, box.h / h, MOST_ENLARGED)
}

function placed({ inks }: Sprite, left: number, top: number, scale: number): InkedShapes[] {
  return moved(inks, ([x, y]) => [left + x * scale, top + y * scale], scale)
}

export function centred(picture: Sprite, box: Box): InkedShapes[] {
  const scale = scaleIn(box, picture)
  const { x, y } = boxAround(centreOfBox(box), picture.w * scale, picture.h * scale)
  return placed(picture, x, y, scale)
}

/** On the floor of the box. */
export function onFloor(picture: Sprite, box: Box): InkedShapes[] {
  const scale = scaleIn(box, picture)
  return placed(picture, box.x + (box.w - picture.w * scale) / 2, box.y + box.h - picture.h * scale, scale)
}

/** As many copies as fit at about their own size. */
export function tiled(picture: Sprite, box: Box, mostColumns: number, mostRows: number): InkedShapes[] {
  const rows = clamp(Math.floor(box.h / picture.h + 0.2), 1, mostRows)
  const columns = clamp(Math.floor(box.w / picture.w + 0.2), 1, mostColumns)
  const scale = scaleIn({ ...box, w: box.w / columns, h: box.h / rows }, picture)
  const block = boxAround(centreOfBox(box), columns * picture.w * scale, rows * picture.h * scale)
  return joined(gridOf(block, columns, rows).map(({ x, y }) => placed(picture, x, y, scale)))
}

export function upright(picture: Sprite): (box: Box) => InkedShapes[] {
  return (box) => onFloor(picture, box)
}
