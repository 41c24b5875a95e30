// A system's id follows from its place, so a refit can change it. Each loss moves with what suffered it.
import { dequal } from 'dequal/lite'
import type { Weapon } from '../design/batteries'
import { systemInSlot, type InstalledId, type InstalledSystem } from '../design/build'
import type { Design, Ordnance } from '../design/design'
import type { Figures } from '../design/figures'
import { scaleAt } from '../design/scale'
import {
  partAt,
  partSlots,
  sectionOf,
  SECTIONS,
  wholeSlotOf,
  type SlotId,
  type WholeSlotId,
} from '../design/slots'
import { sum } from '../figure'
import { groupedBy } from '../grouped-by'
import { memoised } from '../memo'
import { stateOfSlot, type Condition, type SystemState } from './condition'
import { burnsPrintedFuel, PRINTED_FUEL } from './fuel'

type Likeness<T> = (old: T, next: T) => boolean
type Placed = Pick<InstalledSystem, 'id' | 'slot' | 'slots'>

/** From the old design to the new one. What was taken out has no entry. */
interface Moves {
  readonly ids: ReadonlyMap<InstalledId, InstalledId>
  /** Which slot of a system becomes which, so that a hit stays on the same piece of it. */
  readonly slots: ReadonlyMap<SlotId, SlotId>
}

/** Pairs each old thing with at most one new one, trying the likenesses from the closest to the loosest. */
function paired<T>(olds: readonly T[], nexts: readonly T[], likenesses: readonly Likeness<T>[]): Map<T, T> {
  const pairs = new Map<T, T>()
  const free = new Set(nexts)
  for (const isLike of likenesses) {
    for (const old of olds.filter((one) => !pairs.has(one))) {
      const next = [...free].find((other) => isLike(old, other))
      if (next === undefined) continue
      pairs.set(old, next)
      free.delete(next)
    }
  }
  return pairs
}

/** How alike the contents of two slots are, and then how near the slots. */
function slotLikenesses(built: Design, latest: Design): Likeness<SlotId>[] {
  const alikeIn =
    (read: (design: Design, slot: SlotId) => unknown): Likeness<SlotId> =>
    (old, next) =>
      dequal(read(built, old), read(latest, next))
  const systemAt = (design: Design, slot: SlotId): unknown => partAt(design, slot)?.system
  const gunsAt = (design: Design, slot: SlotId): unknown =>
    partAt(design, slot)
      ?.weapons?.map(({ type }) => type)
      .sort()
  const parts = [
    alikeIn(partAt),
    alikeIn((design, slot) => [systemAt(design, slot), gunsAt(design, slot)]),
    alikeIn(systemAt),
  ]
  const places: Likeness<SlotId>[] = [
    (old, next) => old === next,
    (old, next) => wholeSlotOf(old) === wholeSlotOf(next),
    (old, next) => sectionOf(old) === sectionOf(next),
    () => true,
  ]
  return parts.flatMap((isAlike) =>
    places.map(
      (isNear): Likeness<SlotId> =>
        (old, next) =>
          isNear(old, next) && isAlike(old, next),
    ),
  )
}

/** A system that the rules do not know keeps its damage too. */
function systemsAboard(figures: Figures): Placed[] {
  const unknown = partSlots(figures.design).filter((slot) => !systemInSlot(figures, slot))
  return [...figures.installedSystems, ...unknown.map((slot) => ({ id: slot, slot, slots: [slot] }))]
}

/** C15: a system that changes its size is a new one. */
const movesBetween = memoised((built: Figures, latest: Figures): Moves => {
  const likenesses = slotLikenesses(built.design, latest.design)
  const byFirstSlot = likenesses.map(
    (isLike): Likeness<Placed> =>
      (old, next) =>
        scaleAt(built.design, old.slot) === scaleAt(latest.design, next.slot) && isLike(old.slot, next.slot),
  )
  const systems = [...paired(systemsAboard(built), systemsAboard(latest), byFirstSlot)]
  return {
    ids: new Map(systems.map(([old, next]) => [old.id, next.id])),
    slots: new Map(systems.flatMap(([old, next]) => [...paired(old.slots, next.slots, likenesses)])),
  }
})

/** Each system that a refit keeps, and what it becomes. */
export function keptSystems(built: Figures, latest: Figures): Map<InstalledSystem, InstalledSystem> {
  const { ids } = movesBetween(built, latest)
  return new Map(
    built.installedSystems.flatMap((old) => {
      const next = latest.installedSystems.find(({ id }) => id === ids.get(old.id))
      return next ? [[old, next] as const] : []
    }),
  )
}

/** A store that shrinks gives up its empty places first, so nothing unfired is lost while there is room for it. */
function stillSpent(spent: number, oldRoom: number, newRoom: number): number {
  return Math.max(Math.min(spent, oldRoom) - Math.max(oldRoom - newRoom, 0), 0)
}

function shotsFiredAfter(fired: Condition['shotsFired'], built: Figures, latest: Figures): typeof fired {
  const moves = movesBetween(built, latest)
  const isSameGun: Likeness<Weapon> = (old, next) =>
    (old.batteryId && moves.ids.get(old.batteryId)) === next.batteryId && old.type.id === next.type.id
  const fittingOf = ({ count, mount, arcs }: Weapon): unknown => [count, mount, arcs]
  const groups = paired(built.weapons, latest.weapons, [
    (old, next) => isSameGun(old, next) && dequal(fittingOf(old), fittingOf(next)),
    isSameGun,
    // C19: a printed weapon that is only renamed.
    (old, next) => old.batteryId === null && old.id === next.id,
  ])
  const roomOf = ({ shots, count }: Weapon): number => (shots ?? 0) * count
  return Object.fromEntries(
    [...groups].flatMap(([old, next]) => {
      const spent = stillSpent(fired[old.id] ?? 0, roomOf(old), roomOf(next))
      return spent > 0 ? [[next.id, spent]] : []
    }),
  )
}

/** Packs of one type and weight are counted together, however they are split into loads. */
function packsUsedAfter(
  used: readonly number[],
  built: readonly Ordnance[],
  latest: readonly Ordnance[],
): readonly number[] {
  if (dequal(built, latest)) return used
  const after = latest.map(({ type, tons, count }, place) => {
    const over = (loads: readonly Ordnance[], amount: (load: Ordnance, place: number) => number): number =>
      sum(loads.map((load, at) => (load.type === type && load.tons === tons ? amount(load, at) : 0)))
    const roomIn = (loads: readonly Ordnance[]): number => over(loads, (load) => load.count)
    const fired = over(built, (load, at) => Math.min(used[at] ?? 0, load.count))
    const spent = stillSpent(fired, roomIn(built), roomIn(latest))
    return Math.min(Math.max(spent - roomIn(latest.slice(0, place)), 0), count)
  })
  return after.some(Boolean) ? after : []
}

/** G12: a section's wear stays while any of its worn armour does, and otherwise goes where that armour went. */
function armourLostAfter(lost: Condition['armourLost'], built: Figures, latest: Figures): typeof lost {
  const moves = movesBetween(built, latest)
  const after: Record<string, number> = {}
  for (const section of SECTIONS) {
    const homes = built.armour[section].layers
      .filter(({ system }) => system.traits.includes('semi-ablative'))
      .flatMap(({ slot }) => moves.slots.get(slot) ?? [])
      .map(sectionOf)
    const home = homes.includes(section) ? section : homes[0]
    if (home && lost[section]) after[home] = (after[home] ?? 0) + lost[section]
  }
  return after
}

/** C15: a split slot is hit as one. It is as bad as at least half of the systems that were carried over into it. */
function slotStatesAfter(condition: Condition, { slots }: Moves): Condition['systems'] {
  const after: Partial<Record<WholeSlotId, SystemState>> = {}
  for (const moves of groupedBy([...slots], ([, next]) => wholeSlotOf(next))) {
    const hits = moves.flatMap(([old]) => stateOfSlot(condition, old) ?? [])
    const wrecks = hits.filter((state) => state === 'destroyed')
    const [[, slot]] = moves
    if (2 * hits.length >= moves.length)
      after[wholeSlotOf(slot)] = 2 * wrecks.length >= moves.length ? 'destroyed' : 'disabled'
  }
  return after
}

/** What is taken out takes its damage and spent stores with it, and what is new comes whole and full. */
export function conditionAfterRefit(condition: Condition, built: Figures, latest: Figures): Condition {
  const moves = movesBetween(built, latest)
  const hasTankFor = (id: string): boolean =>
    id === PRINTED_FUEL
      ? burnsPrintedFuel(latest.mainDrive)
      : latest.tanks.some(({ fuel }) => fuel?.id === id)
  return {
    ...condition,
    screenLost: built.screen && moves.ids.has(built.screen.id) ? condition.screenLost : 0,
    armourLost: armourLostAfter(condition.armourLost, built, latest),
    systems: slotStatesAfter(condition, moves),
    fuelUsed: Object.fromEntries(Object.entries(condition.fuelUsed).filter(([id]) => hasTankFor(id))),
    shotsFired: shotsFiredAfter(condition.shotsFired, built, latest),
    packsUsed: packsUsedAfter(condition.packsUsed, built.design.ordnance, latest.design.ordnance),
    powerOrder: condition.powerOrder.flatMap((id) => moves.ids.get(id) ?? []),
  }
}
