// B10 and G2: a ship's arcs and range bands, as they fall on its own level of the map.
import { bearingsOf } from '../fleet/shot-odds'
import { beamBands } from '../gunnery/weapons'
import type { Rules } from '../rules/rules'
import type { Arc } from '../rules/weapon'
import type { Combatant } from './battle'
import { aboard, arcOf, levelOf } from './geometry/arcs'
import { pointing } from './geometry/space'
import type { Placement } from './movement/movement-system'
import { statsInFirePhase, type Scene } from './scene'

/** Between two headings, clockwise. The second may be past 360. */
export interface Sector {
  readonly arc: Arc
  readonly from: number
  readonly to: number
}

/** To the nearest degree. A ship that has rolled or pitched shows its high and low arcs to the map. */
export function flatArcsOf({ bow, roll }: Placement, rules: Rules): Sector[] {
  const arcs = Array.from({ length: 360 }, (_, heading) => {
    const local = aboard(pointing(heading + 0.5), bow, roll)
    return arcOf(local, levelOf(Math.hypot(local[0], local[1]), local[2]), rules)
  })
  const starts = arcs.flatMap((arc, from) => (arc === arcs.at(from - 1) ? [] : [{ arc, from }]))
  return starts.map((start, index) => ({
    ...start,
    to: starts[index + 1]?.from ?? (starts[0]?.from ?? 0) + 360,
  }))
}

/** Whether any working weapon covers the arc, and where the bands of the longest beam that does so end. */
export function bandsInto(scene: Scene, ship: Combatant, arc: Arc): { bears: boolean; rangesKm: number[] } {
  const weapons = bearingsOf(statsInFirePhase(scene, ship)).find((each) => each.arc === arc)?.weapons ?? []
  const ranges = weapons.map(({ weapon }) => beamBands(weapon).map(({ toKm }) => toKm))
  const [rangesKm = []] = ranges.sort((a, b) => (b.at(-1) ?? 0) - (a.at(-1) ?? 0))
  return { bears: weapons.length > 0, rangesKm }
}
