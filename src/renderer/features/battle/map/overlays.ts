// What is drawn over the map: pending turns, the ruler, and the arcs, range bands, reach and move of the ship in hand.
import { flatArcsOf, bandsInto } from '@shared/battle/coverage'
import { isFighting, type Combatant } from '@shared/battle/battle'
import { throughHexside } from '@shared/battle/geometry/hexes'
import { DEGREE, headingOf } from '@shared/battle/geometry/space'
import type { Motion } from '@shared/battle/movement/movement-system'
import type { MovePreview } from '@shared/battle/plotting'
import type { Scene } from '@shared/battle/scene'
import { hexOfTurn } from '@shared/battle/turn-outlook'
import { formatFuel } from '@shared/presentation/campaign-units'
import { helmMarkOf } from '@shared/presentation/helm-status'
import { required } from '@shared/required'
import type { Vector } from '@shared/vector'
import { ARC_NAMES } from '@shared/gunnery/weapons'
import { formatKm } from '@shared/words'
import { heightMark, settingOnMap } from '../wording'
import { pixelOf, type Pixel } from './camera'
import { circle, fill, keepClear, label, segment, placed, stroke, through, type MapCanvas } from './canvas'
import { DART } from './ordnance'

const HEX = new Path2D('M0-.577L.5-.289V.289L0 .577L-.5.289V-.289Z')
const ARROW = new Path2D('M0 0H1M.75-.2L1 0L.75.2')
const LEAST_TURN_MARK = 16
const ARC_RING = 50
const PLOT_DART = 11

export function drawArcs(mapCanvas: MapCanvas, scene: Scene, ship: Combatant, motion: Motion): void {
  const { camera, palette } = mapCanvas
  const [x, y] = pixelOf(camera, motion.position)
  const at = (degrees: number, radius: number): Pixel => [
    x + radius * Math.cos(degrees * DEGREE),
    y + radius * Math.sin(degrees * DEGREE),
  ]
  for (const { arc, from, to } of flatArcsOf(motion, scene.context.rules)) {
    const curve = (radius: number, path = new Path2D(), gap = 0): Path2D => {
      path.arc(x, y, radius, (from + gap) * DEGREE, (to - gap) * DEGREE)
      return path
    }
    const { bears, rangesKm } = bandsInto(scene, ship, arc)
    const radii = rangesKm.map((km) => (km / scene.context.hexKm) * camera.zoom)
    radii.forEach((radius, band) => {
      fill(mapCanvas, curve(radius, new Path2D(`M${x} ${y}`)), palette.weapons, 0.035)
      stroke(mapCanvas, curve(radius), { colour: palette.weapons, alpha: 0.35 })
      if (radius > 2 * ARC_RING)
        label(mapCanvas, formatKm(rangesKm[band] ?? 0), at((from + to) / 2 - 14, radius), {
          colour: palette.weapons,
          rank: 'scale',
        })
    })
    const [edge, colour] = [Math.max(ARC_RING, ...radii), bears ? palette.weapons : palette['line-strong']]
    for (const degrees of [from, to])
      stroke(mapCanvas, segment(at(degrees, ARC_RING), at(degrees, edge)), { colour, alpha: 0.3 })
    stroke(mapCanvas, curve(ARC_RING, undefined, 3), {
      colour,
      width: bears ? 2.5 : 1,
      dash: bears ? [] : [2, 3],
    })
    if (bears) label(mapCanvas, ARC_NAMES[arc], at((from + to) / 2, ARC_RING), { colour, rank: 'scale' })
  }
}

export function drawReach(mapCanvas: MapCanvas, { context }: Scene, reach: readonly MovePreview[]): void {
  const ends = reach.map(({ motion }) => motion.position)
  const path = new Path2D()
  if (context.movementSystem.onHexes) {
    for (const end of new Map(ends.map((each) => [String(each.slice(0, 2)), each])).values())
      path.addPath(placed(HEX, pixelOf(mapCanvas.camera, end), mapCanvas.camera.zoom * 0.9))
  } else through(mapCanvas, ends, path).closePath()
  fill(mapCanvas, path, mapCanvas.palette.accent, 0.14)
  stroke(mapCanvas, path, { colour: mapCanvas.palette.accent, alpha: 0.55 })
}

/** B7: the way to the hex in which a pending turn will fall, and the course after it. */
function drawTurn(mapCanvas: MapCanvas, motion: Motion, colour: string): void {
  const hex = hexOfTurn(motion)
  if (!hex) return
  const { course, turning } = motion.helm
  const at = pixelOf(mapCanvas.camera, hex)
  const size = Math.max(mapCanvas.camera.zoom * 0.9, LEAST_TURN_MARK)
  const heading = headingOf(throughHexside(course + (turning?.by ?? 0)))
  stroke(mapCanvas, through(mapCanvas, [motion.position, hex]), { colour, dash: [2, 3] })
  stroke(mapCanvas, placed(HEX, at, size), { colour, width: 2 })
  stroke(mapCanvas, placed(ARROW, at, size, heading), { colour, width: 2 })
}

export function drawPendingTurns(mapCanvas: MapCanvas, { ships, setup }: Scene): void {
  for (const { side, motion } of ships.filter(isFighting))
    drawTurn(mapCanvas, motion, required(setup.sides[side]).colour)
}

export function drawPlot(
  mapCanvas: MapCanvas,
  scene: Scene,
  ship: Combatant,
  { path, motion, deltaVKms }: MovePreview,
): void {
  const { camera, palette } = mapCanvas
  const end = pixelOf(camera, motion.position)
  stroke(mapCanvas, through(mapCanvas, path), { colour: palette.accent, width: 2, dash: [6, 4] })
  const dart = placed(DART, end, PLOT_DART, headingOf(motion.bow))
  stroke(mapCanvas, dart, { colour: palette.background, width: 3 })
  fill(mapCanvas, dart, palette.accent)
  keepClear(mapCanvas, end, PLOT_DART)
  const note = [deltaVKms > 0 && formatFuel(deltaVKms, settingOnMap(scene)), heightMark(motion.position[2])]
    .filter(Boolean)
    .join(' ')
  drawTurn(mapCanvas, motion, palette.accent)
  const helm = helmMarkOf(scene, ship, motion)
  const lines = [note, helm === helmMarkOf(scene, ship) ? '' : helm].filter(Boolean)
  if (lines.length > 0)
    mapCanvas.labels.push({
      wordings: [lines],
      at: end,
      colour: palette.accent,
      rank: 'plot',
      clearance: PLOT_DART,
      // Beyond the end of the path, it hides none of it.
      prefersLeft: motion.position[0] < ship.motion.position[0],
    })
}

export function drawRuler(mapCanvas: MapCanvas, ends: readonly Vector[]): void {
  stroke(mapCanvas, through(mapCanvas, ends), { colour: mapCanvas.palette.text, dash: [4, 3] })
  for (const end of ends) fill(mapCanvas, circle(pixelOf(mapCanvas.camera, end), 3), mapCanvas.palette.text)
}
