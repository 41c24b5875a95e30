// What has happened to one ship. It records losses, by the ids of the systems that suffered them: see `refit.ts`.
import type { InstalledId, InstalledSystem } from '../design/build'
import type { SlotId } from '../design/slots'

export type SystemState = 'disabled' | 'destroyed'

export interface Condition {
  readonly hpLost: number
  /** Points worn off the force screen. */
  readonly screenLost: number
  /** Points worn off semi-ablative armour, by section. */
  readonly armourLost: Readonly<Partial<Record<string, number>>>
  /** By the system's id. A hit on a further slot of a system that fills several is kept under that slot's name. */
  readonly systems: Readonly<Partial<Record<SlotId, SystemState>>>
  /** The share of a full load that is spent, by fuel. */
  readonly fuelUsed: Readonly<Partial<Record<string, number>>>
  /** By weapon group, for all its weapons together. */
  readonly shotsFired: Readonly<Partial<Record<string, number>>>
  /** By the load's place in the design's ordnance. */
  readonly packsUsed: readonly number[]
  /** G14: the systems that get power first. */
  readonly powerOrder: readonly InstalledId[]
}

export const FRESH: Condition = {
  hpLost: 0,
  screenLost: 0,
  armourLost: {},
  systems: {},
  fuelUsed: {},
  shotsFired: {},
  packsUsed: [],
  powerOrder: [],
}

/** G14: none for a system that is whole. A hit on any of its slots stops it. */
export function stateOfSystem(
  { systems }: Condition,
  { id, slots }: Pick<InstalledSystem, 'id' | 'slots'>,
): SystemState | undefined {
  return systems[id] ?? (slots.some((slot) => systems[slot]) ? 'disabled' : undefined)
}

export function withSystemState(condition: Condition, slot: SlotId, state: SystemState | null): Condition {
  const others = Object.entries(condition.systems).filter(([other]) => other !== slot)
  return { ...condition, systems: Object.fromEntries(state ? [...others, [slot, state]] : others) }
}

export function withShotsFired(condition: Condition, weaponId: string, shots: number): Condition {
  const { shotsFired } = condition
  return { ...condition, shotsFired: { ...shotsFired, [weaponId]: (shotsFired[weaponId] ?? 0) + shots } }
}

export function withPackUsed(condition: Condition, load: number): Condition {
  const length = Math.max(condition.packsUsed.length, load + 1)
  const packsUsed = Array.from(
    { length },
    (_, index) => (condition.packsUsed[index] ?? 0) + Number(index === load),
  )
  return { ...condition, packsUsed }
}

/** G12: screens recover between battles. */
export function rested(condition: Condition): Condition {
  return { ...condition, screenLost: 0 }
}

export function repaired(condition: Condition): Condition {
  return { ...condition, hpLost: 0, screenLost: 0, armourLost: {}, systems: {} }
}

export function refuelled(condition: Condition): Condition {
  return { ...condition, fuelUsed: {} }
}

export function rearmed(condition: Condition): Condition {
  return { ...condition, shotsFired: {}, packsUsed: [] }
}

export function isDamaged({ hpLost, screenLost, armourLost, systems }: Condition): boolean {
  return (
    hpLost > 0 || screenLost > 0 || Object.values(armourLost).some(Boolean) || Object.keys(systems).length > 0
  )
}
