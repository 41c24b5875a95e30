// G11, G12, G16 and B14: what damage that has got through does to a ship's systems.
import { batteryInSlot } from '../../design/batteries'
import { nameOfAll, systemsBySlot, type SlotSystems } from '../../design/build'
import type { Figures } from '../../design/figures'
import { isVolatile } from '../../design/hazards'
import {
  HULL_SLOTS,
  positionOf,
  POSITIONS,
  sectionOf,
  SLOTS,
  slotsIn,
  type SectionId,
  type WholeSlotId,
} from '../../design/slots'
import { isStatBlockShip } from '../../design/stat-block-ship'
import { systemThresholds, type Thresholds } from '../../gunnery/armour-penetration'
import { memoised } from '../../memo'
import { required } from '../../required'
import type { Rules } from '../../rules/rules'
import type { System } from '../../rules/system'
import type { Arc } from '../../rules/weapon'
import type { SystemState } from '../condition'
import type { DamageDraft } from './damage-draft'

/** Damage goes on through the ship, away from where it came in. */
const ONWARD: Readonly<Record<SectionId, readonly SectionId[]>> = {
  front: ['front', 'centre', 'rear'],
  centre: ['centre', 'rear', 'front'],
  rear: ['rear', 'centre', 'front'],
}

/** For each slot, the order in which a hit on it tries every slot of the ship. */
const PATHS = new Map(
  SLOTS.map((slot) => {
    const start = POSITIONS.indexOf(positionOf(slot))
    const around = (section: SectionId): WholeSlotId[] => [
      ...slotsIn(section).slice(start),
      ...slotsIn(section).slice(0, start),
    ]
    return [slot, ONWARD[sectionOf(slot)].flatMap(around)]
  }),
)

interface Layout extends Thresholds {
  readonly slots: ReadonlyMap<WholeSlotId, SlotSystems>
}

const hitLayoutOf = memoised((figures: Figures, rules: Rules): Layout => ({
  ...systemThresholds(figures.hp.value, rules),
  slots: new Map(systemsBySlot(figures).map((occupied) => [occupied.slot, occupied])),
}))

function firstNotDestroyed(
  { figures, systems }: DamageDraft,
  slot: WholeSlotId,
  skip: number,
): SlotSystems | undefined {
  const { slots } = hitLayoutOf(figures, figures.rules)
  const path = required(PATHS.get(slot))
  for (let index = skip; index < path.length; index++) {
    const occupied = slots.get(required(path[index]))
    if (occupied && systems[occupied.slot] !== 'destroyed') return occupied
  }
  return undefined
}

interface SystemHit {
  /** None for a system that is only next in line. */
  readonly points: number | null
  readonly isRake: boolean
  /** Enough to destroy it outright. Otherwise that takes a second hit. */
  readonly isHeavy: boolean
}

function recordHit(
  ship: DamageDraft,
  { slot, systems }: SlotSystems,
  { points, isRake, isHeavy }: SystemHit,
): SystemState {
  const state = isHeavy || ship.systems[slot] ? 'destroyed' : 'disabled'
  ship.systems = { ...ship.systems, [slot]: state }
  ship.working?.push({ kind: 'system', slot, name: nameOfAll(systems), state, points, isRake })
  return state
}

function harm(ship: DamageDraft, occupied: SlotSystems, hit: SystemHit): void {
  const { figures, dice, working } = ship
  const state = recordHit(ship, occupied, hit)
  if (ship.explodes || !occupied.systems.some((installed) => isVolatile(installed, figures))) return
  const needed =
    figures.ht.value - (state === 'destroyed' ? figures.rules.gunnery.volatileDestroyedPenalty : 0)
  dice.noteNext?.({ needs: `${needed} or less`, isAboard: true })
  const roll = dice.roll(3, 6, 'HT, for a volatile system')
  working?.push({ kind: 'volatile', roll, needed })
  ship.explodes = roll > needed
}

/** G11: a slot on the far side that holds only batteries, none of whose weapons faces the attacker. */
function isSheltered({ figures }: DamageDraft, { systems }: SlotSystems, from: Arc | null): boolean {
  if (!from) return false
  return systems.every(({ slot }) => {
    const battery = batteryInSlot(figures.batteries, slot)
    return battery !== undefined && !battery.weapons.some(({ arcs }) => arcs.includes(from))
  })
}

export interface EntryPoint {
  readonly section: SectionId
  /** A called shot needs no roll for the slot. */
  readonly called: WholeSlotId | null
  /** For a hit on the far side, the arc that the attacker lies in. */
  readonly farFrom: Arc | null
}

function rollSlot({ dice }: DamageDraft): number {
  dice.noteNext?.({ isAboard: true })
  return dice.roll(1, 6, 'Slot')
}

function firstStruck(ship: DamageDraft, { section, called }: EntryPoint): SlotSystems | undefined {
  if (called) return firstNotDestroyed(ship, called, 0)
  const roll = rollSlot(ship)
  const occupied = firstNotDestroyed(ship, required(HULL_SLOTS[section][roll - 1]), 0)
  ship.working?.push({ kind: 'slot', roll, slot: occupied?.slot ?? null })
  return occupied
}

/** Damage too light to disable anything needs no roll for the slot. */
export function hitSystems(ship: DamageDraft, through: number, rake: number | null, entry: EntryPoint): void {
  const { disabled, destroyed } = hitLayoutOf(ship.figures, ship.figures.rules)
  const most = rake ?? through
  if (Math.min(through, most) < disabled || isStatBlockShip(ship.figures.design)) return
  let occupied = firstStruck(ship, entry)
  for (let left = through; occupied && left >= disabled; left -= most) {
    const points = Math.min(left, most)
    const next = firstNotDestroyed(ship, occupied.slot, 1)
    if (isSheltered(ship, occupied, entry.farFrom))
      ship.working?.push({ kind: 'sheltered', slot: occupied.slot })
    else {
      const isHeavy = points >= destroyed
      harm(ship, occupied, { points, isRake: rake !== null, isHeavy })
      if (next && isHeavy && !isSheltered(ship, next, entry.farFrom))
        harm(ship, next, { points: null, isRake: false, isHeavy: false })
    }
    occupied = next && firstNotDestroyed(ship, next.slot, 0)
  }
}

function isOutsideArmour({ kind, gives }: System): boolean {
  return kind === 'battery' || Boolean(gives.sensorLevels || gives.ecmPenalty)
}

/** B14: any hit knocks out a weapon, an array or ECM in the slot that is rolled. A called one harms no other slot. */
export function stripSystem(
  ship: DamageDraft,
  section: SectionId,
  points: number,
  called?: WholeSlotId,
): void {
  const roll = rollSlot(ship)
  const slot = required(HULL_SLOTS[section][roll - 1])
  ship.working?.push({ kind: 'slot', roll, slot })
  const occupied = hitLayoutOf(ship.figures, ship.figures.rules).slots.get(slot)
  if (!occupied || ship.systems[slot] === 'destroyed' || (called && called !== slot)) return
  if (occupied.systems.some(({ system }) => isOutsideArmour(system)))
    recordHit(ship, occupied, { points, isRake: false, isHeavy: false })
}
