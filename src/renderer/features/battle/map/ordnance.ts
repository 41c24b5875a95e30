// What the ships have launched, and the beams of the last order.
import type { Salvo } from '@shared/battle/battle'
import { headingOf, minus } from '@shared/battle/geometry/space'
import { positionOfSalvo } from '@shared/battle/salvo-arrivals'
import { shipAt, type Scene } from '@shared/battle/scene'
import { pixelOf, type Pixel } from './camera'
import { circle, fill, keepClear, label, placed, stroke, through, type MapCanvas } from './canvas'

export const DART = new Path2D('M.78 0L-.5.5L-.22 0L-.5-.5Z')
const RADIUS = 8

/** Salvos from one ship at another lie on one spot, and are drawn as one. */
export function drawOrdnance(mapCanvas: MapCanvas, scene: Scene): void {
  const { camera, palette } = mapCanvas
  const name = (at: Pixel, text: string): void => {
    keepClear(mapCanvas, at, RADIUS / 2)
    label(mapCanvas, text, at, { colour: palette.warning, rank: 'ordnance', clearance: RADIUS / 2 })
  }
  const spots = new Map<string, Salvo>()
  for (const salvo of [...scene.salvos, ...scene.arriving]) {
    const spot = String(positionOfSalvo(scene, salvo))
    spots.set(spot, { ...salvo, shots: salvo.shots + (spots.get(spot)?.shots ?? 0) })
  }
  for (const salvo of spots.values()) {
    const [position, goal] = [positionOfSalvo(scene, salvo), shipAt(scene, salvo.target).motion.position]
    const at = pixelOf(camera, position)
    stroke(mapCanvas, through(mapCanvas, [position, goal]), {
      colour: palette.warning,
      alpha: 0.6,
      dash: [2, 5],
    })
    fill(mapCanvas, placed(DART, at, RADIUS, headingOf(minus(goal, position))), palette.warning)
    name(at, `×${salvo.shots}`)
  }
  for (const { position } of scene.bombs) {
    const at = pixelOf(camera, position)
    stroke(mapCanvas, circle(at, 4), { colour: palette.warning, width: 2 })
    name(at, 'Bomb')
  }
  for (const event of scene.events) {
    if (event.kind !== 'fire' || event.lands !== null) continue
    const ends = [event.ship, event.target].map((id) => shipAt(scene, id).motion.position)
    stroke(mapCanvas, through(mapCanvas, ends), { colour: palette.weapons, alpha: 0.7, width: 1.5 })
  }
}
