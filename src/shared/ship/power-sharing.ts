// G14: who gets the power that is left.
import { activeScreen, type Screen } from '../design/armour'
import type { InstalledId, InstalledSystem } from '../design/build'
import type { Figures } from '../design/figures'
import { powerDraws } from '../design/power'
import { sum } from '../figure'
import { stateOfSystem, type Condition } from './condition'

/** A system that draws power. */
export interface Consumer extends Pick<InstalledSystem, 'id' | 'slot' | 'slots'> {
  readonly name: string
  readonly wants: number
  /** A heavy screen or a super stardrive runs on less than it wants. A system in several slots needs it all. */
  readonly least: number
}

export interface PowerShare {
  readonly made: number
  /** What each powered system gets. */
  readonly given: ReadonlyMap<InstalledId, number>
}

/** The strongest that is still whole. */
export function screenInUse(figures: Figures, condition: Condition): Screen | null {
  const whole = figures.installedSystems.filter((installed) => !stateOfSystem(condition, installed))
  return activeScreen({ ...figures, installedSystems: whole })
}

/** In the player's order; the rest follow as main drive, screen, weapons and all else. */
export function consumersOf(figures: Figures, condition: Condition): Consumer[] {
  const { powerOrder } = condition
  const { installedSystems, batteries, mainDrive } = figures
  const draws = powerDraws(figures, batteries, screenInUse(figures, condition))
  const ranked = installedSystems.flatMap(({ id, slot, slots, system: { kind, name } }) => {
    const wants = draws.get(id)
    if (!wants) return []
    const usual = [mainDrive?.engines.includes(id), kind === 'screen', kind === 'battery', true].indexOf(true)
    const rank = powerOrder.includes(id) ? powerOrder.indexOf(id) : powerOrder.length + usual
    return [{ rank, consumer: { id, slot, slots, name, wants, least: slots.length > 1 ? wants : 1 } }]
  })
  return ranked.toSorted((a, b) => a.rank - b.rank).map(({ consumer }) => consumer)
}

export function sharePower(figures: Figures, condition: Condition): PowerShare {
  const running = figures.reactors.filter((reactor) => !stateOfSystem(condition, reactor))
  const made = sum(running.map(({ powerMade }) => powerMade))
  const given = new Map<InstalledId, number>()
  let left = made
  for (const consumer of consumersOf(figures, condition)) {
    if (left < consumer.least || stateOfSystem(condition, consumer)) continue
    const share = Math.min(consumer.wants, left)
    given.set(consumer.id, share)
    left -= share
  }
  return { made, given }
}
