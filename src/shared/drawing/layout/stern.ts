// Engines in a stack across the stern, each with its housing inside the hull and its nozzle outside.
import type { Engine } from '../../design/engines'
import { isShare } from '../../design/slots'
import { AXIS, centreOfBox } from '../geometry'
import type { Nozzle } from './pieces'

export const NOZZLE_LENGTH = 84
export const PLUME_LENGTH = 54
/** How far the housings reach into the hull. */
export const HOUSING_DEPTH = 36
/** How far they stand out of it. */
const PROUD = 6
/** On a taller hull, the engines grow no further. */
const TALLEST_STACK = 60

function stackOf(count: number, height: number): { pitch: number; housing: number } {
  if (count === 1) return { pitch: 1.55 * height, housing: 46 }
  if (count === 2) return { pitch: height + 8, housing: 32 }
  const pitch = (2 * height - 2) / count
  return { pitch, housing: pitch - 3 }
}

/** The tail narrows as far as its engines let it. */
export function sternHeight(count: number, height: number): number {
  if (count > 2) return height
  return count === 2 ? Math.min(height / 2 + 22, height) : height * 0.66
}

export function nozzlesOf(
  engines: readonly Engine[],
  { aft, height }: { aft: number; height: number },
): Nozzle[] {
  const stack = stackOf(engines.length, Math.min(height, TALLEST_STACK))
  return engines.map((engine, i) => {
    const y = AXIS + (i - (engines.length - 1) / 2) * stack.pitch
    const housing = {
      x: aft - HOUSING_DEPTH,
      y: y - stack.housing / 2,
      w: HOUSING_DEPTH + PROUD,
      h: stack.housing,
    }
    const box = { x: aft + PROUD, y: y - stack.pitch / 2 + 1.5, w: NOZZLE_LENGTH - PROUD, h: stack.pitch - 3 }
    const mark = isShare(engine.slot) ? null : { at: centreOfBox(housing) }
    return { station: 'nozzle', slot: engine.slot, engine, box, housing, mark }
  })
}
