// What lies under the ships: hexes, planets and the lines to get past.
import { centreOfHex, hexAt } from '@shared/battle/geometry/hexes'
import { plus, times } from '@shared/battle/geometry/space'
import { goalLineOf } from '@shared/battle/objectives'
import type { Scene } from '@shared/battle/scene'
import { titleOf } from '@shared/design/design'
import type { Vector } from '@shared/vector'
import { pixelOf, pointAt } from './camera'
import { circle, fill, label, stroke, through, type MapCanvas } from './canvas'

/** Smaller hexes than this, in pixels, would be a grey wash. */
const SMALLEST_HEX = 11
const CORNER = 1 / Math.sqrt(3)

/** Each hex draws its left side and its roof, and its neighbours draw the rest. */
export function drawHexes(mapCanvas: MapCanvas): void {
  const { camera, half, palette } = mapCanvas
  const { zoom } = camera
  if (zoom < SMALLEST_HEX) return
  const [left, top] = pointAt(camera, [-half[0], -half[1]])
  const lastRow = hexAt(pointAt(camera, half)).r + 1
  const [side, corner] = [zoom / 2, zoom * CORNER]
  const path = new Path2D()
  for (let r = hexAt([left, top, 0]).r - 1; r <= lastRow; r++) {
    const [first, y] = pixelOf(camera, centreOfHex({ q: Math.floor(left - r / 2), r }))
    for (let x = first; x < half[0] + zoom; x += zoom) {
      path.moveTo(x - side, y + corner / 2)
      path.lineTo(x - side, y - corner / 2)
      path.lineTo(x, y - corner)
      path.lineTo(x + side, y - corner / 2)
    }
  }
  // A line one device pixel wide is drawn many times faster than any wider one.
  stroke(mapCanvas, path, {
    colour: palette.line,
    width: 1 / devicePixelRatio,
    alpha: Math.min(zoom / 24, 1),
  })
}

function planetRadius({ context }: Scene, diameterKm: number, zoom: number): number {
  return Math.max((diameterKm / context.hexKm / 2) * zoom, 5)
}

export function drawPlanets(mapCanvas: MapCanvas, scene: Scene): void {
  const { camera, palette, context } = mapCanvas
  for (const planet of scene.setup.planets) {
    const [x, y] = pixelOf(camera, planet.position)
    const radius = planetRadius(scene, planet.diameterKm, camera.zoom)
    const disc = circle([x, y], radius)
    const light = context.createRadialGradient(x - radius / 2, y - radius / 2, 0, x, y, radius * 1.3)
    light.addColorStop(0, palette.structure)
    light.addColorStop(1, palette.panel)
    fill(mapCanvas, disc, palette.panel)
    Object.assign(context, { fillStyle: light, globalAlpha: 0.55 })
    context.fill(disc)
    stroke(mapCanvas, disc, { colour: palette.structure })
    label(mapCanvas, titleOf(planet), [x, y + radius + 11], { colour: palette['text-soft'], rank: 'place' })
  }
}

interface DrawnGoal {
  readonly name: string
  readonly colour: string
  readonly middle: Vector
  readonly along: Vector
}

/** B19 */
export function goalsIn({ setup }: Scene): DrawnGoal[] {
  return setup.sides.flatMap((side, place) => {
    if (side.objective?.kind !== 'get-past') return []
    const { direction, hexes } = goalLineOf(setup, place)
    const along = [-direction[1], direction[0], 0] as const
    return { name: titleOf(side), colour: side.colour, middle: times(direction, hexes), along }
  })
}

export function drawGoals(mapCanvas: MapCanvas, scene: Scene): void {
  const { camera, half, palette } = mapCanvas
  for (const { name, colour, middle, along } of goalsIn(scene)) {
    const [x, y] = pixelOf(camera, middle)
    const reach = (Math.hypot(x, y) + Math.hypot(...half)) / camera.zoom
    const ends = [plus(middle, along, reach), plus(middle, along, -reach)]
    stroke(mapCanvas, through(mapCanvas, ends), { colour, width: 2, dash: [10, 6] })
    label(mapCanvas, `Goal of ${name}`, [x, y - 72], { colour: palette.text, rank: 'place' })
  }
}
