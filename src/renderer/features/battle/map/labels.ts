// Writes all the words that the map's layers have asked for.
import type { MapBox } from '@shared/cards/map/label-places'
import { clamp } from '@shared/drawing/geometry'
import { fill, isOnCanvas, segment, stroke, type MapCanvas } from './canvas'
import { layOutLabels, LINE_HEIGHT, type PlacedLabel } from './label-layout'

/** From the edge of the mark to the nearest point of its label. */
function drawPointer(
  mapCanvas: MapCanvas,
  { wanted: { at, clearance = 0, colour }, box }: PlacedLabel,
): void {
  const x = clamp(at[0], box.x - box.width / 2, box.x + box.width / 2)
  const y = clamp(at[1], box.y - box.height / 2, box.y + box.height / 2)
  const share = (0.8 * clearance) / Math.hypot(x - at[0], y - at[1])
  const edge = [at[0] + (x - at[0]) * share, at[1] + (y - at[1]) * share] as const
  stroke(mapCanvas, segment(edge, [x, y]), { colour, alpha: 0.6 })
}

/** On a patch of the background, so that no line runs through the letters. */
function write(mapCanvas: MapCanvas, { wanted, lines, box: { x, y, width, height } }: PlacedLabel): void {
  const { context, palette } = mapCanvas
  const patch = new Path2D()
  patch.roundRect(x - width / 2, y - height / 2, width, height, 3)
  fill(mapCanvas, patch, palette.background, 0.8)
  lines.forEach((text, row) => {
    Object.assign(context, { fillStyle: row === 0 ? wanted.colour : palette['text-soft'], globalAlpha: 1 })
    context.fillText(text, x, y - height / 2 + (row + 0.55) * LINE_HEIGHT)
  })
}

export function drawLabels(mapCanvas: MapCanvas, view: MapBox): void {
  const { context, labels, obstacles } = mapCanvas
  const placed = layOutLabels(
    labels.filter(({ at }) => isOnCanvas(mapCanvas, at)),
    { view, obstacles, widthOf: (text) => context.measureText(text).width },
  )
  for (const each of placed) if (each.isDistant) drawPointer(mapCanvas, each)
  for (const each of placed) write(mapCanvas, each)
}
