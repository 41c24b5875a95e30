// G9: the plumes of the ships that have burned this round, and of the burn that is being plotted.
import { isFighting, type Combatant, type TrailedPlume } from '@shared/battle/battle'
import { headingOf, plus, starboardOf } from '@shared/battle/geometry/space'
import type { MovePreview } from '@shared/battle/plotting'
import { caughtInPlume, plumeOfMove, plumeSize } from '@shared/battle/plumes'
import { shipNameOf, type Scene } from '@shared/battle/scene'
import type { Vector } from '@shared/vector'
import { counted, formatKm } from '@shared/words'
import { pixelOf } from './camera'
import { fill, label, placed, stroke, through, type MapCanvas } from './canvas'

/** A plume is often shorter than its ship's token, so a flame of a fixed size shows which way it points. */
const FLAME = new Path2D('M.5 0L.68-.12L1 0L.68 .12Z')
const FLAME_PIXELS = 40

function drawPlume(
  mapCanvas: MapCanvas,
  scene: Scene,
  at: Vector,
  plume: TrailedPlume,
  dash?: number[],
): void {
  const { camera, palette } = mapCanvas
  const { length, radius } = plumeSize(scene, plume)
  const [tip, across] = [plus(at, plume.direction, length), starboardOf(plume.direction)]
  const outline = through(mapCanvas, [
    plus(at, across, radius),
    plus(tip, across, radius),
    plus(tip, across, -radius),
    plus(at, across, -radius),
  ])
  outline.closePath()
  fill(mapCanvas, outline, palette.warning, 0.25)
  stroke(mapCanvas, outline, { colour: palette.warning, alpha: 0.8, dash })
  if (length * camera.zoom < FLAME_PIXELS)
    fill(
      mapCanvas,
      placed(FLAME, pixelOf(camera, at), FLAME_PIXELS, headingOf(plume.direction)),
      palette.warning,
    )
}

export function drawPlumes(mapCanvas: MapCanvas, scene: Scene): void {
  for (const ship of scene.ships)
    if (ship.plume && isFighting(ship)) drawPlume(mapCanvas, scene, ship.motion.position, ship.plume)
}

export function drawPlottedPlume(
  mapCanvas: MapCanvas,
  scene: Scene,
  ship: Combatant,
  plot: MovePreview,
): void {
  const plume = plumeOfMove(scene, ship, plot)
  if (!plume) return
  const end = plot.motion.position
  drawPlume(mapCanvas, scene, end, plume, [4, 3])
  const [first, ...others] = caughtInPlume(scene, ship, end, plume)
  const caught =
    first && (others.length > 0 ? counted(others.length + 1, 'ship') : shipNameOf(scene, first.ship.id))
  const words = `Plume ${formatKm(plume.lengthKm)}${caught ? `, catching ${caught}` : ''}`
  label(mapCanvas, words, pixelOf(mapCanvas.camera, end), {
    colour: mapCanvas.palette.warning,
    rank: 'plot',
    clearance: FLAME_PIXELS,
  })
}
