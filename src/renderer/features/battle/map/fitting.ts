// The view that shows every ship in action, clear of the panels that lie over the map.
import { isFighting } from '@shared/battle/battle'
import { plus } from '@shared/battle/geometry/space'
import type { Scene } from '@shared/battle/scene'
import { clamp } from '@shared/drawing/geometry'
import { cameraFitting, zoomed, type Camera } from './camera'
import { goalsIn } from './ground'
import { FOOTPRINT, isHulk, layOutTokens, type MapToken } from './token-layout'

/** In pixels from the near edge and from the far one. Across are the tools, and down are the reading and the scale. */
export const PANEL_MARGINS = { across: [4, 44], down: [56, 26] } as const
const ZOOMING_OUT = { factor: 0.8, mostSteps: 5 }

/** The least and the most that the middle of the view may be, in pixels, for the tokens to lie between the margins. */
function middlesFor(tokens: readonly MapToken[], axis: 0 | 1, size: number): [number, number] {
  const [near, far] = axis === 0 ? PANEL_MARGINS.across : PANEL_MARGINS.down
  const edges = (sign: number): number[] =>
    tokens.map(({ at, radius }) => at[axis] + sign * FOOTPRINT * radius)
  return [Math.max(...edges(1)) + far - size / 2, Math.min(...edges(-1)) - near + size / 2]
}

/** Tokens stand aside from their ships' places, so it pans for them, and zooms out if that is not enough. */
export function cameraShowing(scene: Scene, width: number, height: number, showsAwaited = false): Camera {
  const points = [
    ...scene.ships
      .filter((ship) => isFighting(ship) || (showsAwaited && ship.fate === 'awaited'))
      .flatMap(({ motion }) => [motion.position, plus(motion.position, motion.velocity)]),
    ...scene.setup.planets.map(({ position }) => position),
    ...goalsIn(scene).map(({ middle }) => middle),
  ]
  const fitted = cameraFitting(points, width, height)
  for (let step = 0; step <= ZOOMING_OUT.mostSteps; step++) {
    const { x, y, zoom } = zoomed(fitted, ZOOMING_OUT.factor ** step)
    const tokens = layOutTokens(scene, zoom, width * height, showsAwaited).filter(
      ({ units }) => !isHulk(units[0][0]),
    )
    const [across, down] = [middlesFor(tokens, 0, width), middlesFor(tokens, 1, height)]
    if (across[0] <= across[1] && down[0] <= down[1])
      return { x: clamp(x * zoom, ...across) / zoom, y: clamp(y * zoom, ...down) / zoom, zoom }
  }
  return fitted
}
