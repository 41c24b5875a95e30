// G11, G12 and G16: what damage that has got through does to a ship's systems.
import { batteryInSlot } from '../../design/batteries'
import { occupiedSlots, type OccupiedSlot } from '../../design/build'
import type { Figures } from '../../design/figures'
import { isVolatile } from '../../design/hazards'
import {
  bySection,
  hullSlotsIn,
  positionOf,
  POSITIONS,
  sectionOf,
  SLOTS,
  slotsIn,
  type SectionId,
  type SlotId,
} from '../../design/slots'
import { systemThresholds, type Thresholds } from '../../gunnery/armour-penetration'
import type { WorkingStep } from '../../gunnery/working'
import { memoised } from '../../memo'
import type { Dice } from '../../dice-source'
import { required } from '../../required'
import type { Rules } from '../../rules/rules'
import type { Arc } from '../../rules/weapon'
import type { Condition, SystemState } from '../condition'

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
    const around = (section: SectionId): SlotId[] => [
      ...slotsIn(section).slice(start),
      ...slotsIn(section).slice(0, start),
    ]
    return [slot, ONWARD[sectionOf(slot)].flatMap(around)]
  }),
)
const HULL_SLOTS = bySection(hullSlotsIn)

interface Layout extends Thresholds {
  readonly slots: ReadonlyMap<SlotId, OccupiedSlot>
}

export const hitLayoutOf = memoised((figures: Figures, rules: Rules): Layout => ({
  ...systemThresholds(figures.hp.value, rules),
  slots: new Map(occupiedSlots(figures).map((occupied) => [occupied.slot, occupied])),
}))

/** A ship in the middle of taking a volley. It never outlives `applyHits`, whose result is immutable. */
export interface Struck {
  readonly figures: Figures
  readonly layout: Layout
  readonly dice: Dice
  readonly working: WorkingStep[] | undefined
  systems: Condition['systems']
  explodes: boolean
}

function firstNotDestroyed(
  { layout, systems }: Struck,
  slot: SlotId,
  skip: number,
): OccupiedSlot | undefined {
  const path = required(PATHS.get(slot))
  for (let index = skip; index < path.length; index++) {
    const occupied = layout.slots.get(required(path[index]))
    if (occupied && systems[occupied.slot] !== 'destroyed') return occupied
  }
  return undefined
}

function harm(ship: Struck, { slot, installed }: OccupiedSlot, points: number | null, isRake: boolean): void {
  const { figures, layout, dice, working } = ship
  const state: SystemState =
    ship.systems[slot] || (points ?? 0) >= layout.destroyed ? 'destroyed' : 'disabled'
  ship.systems = { ...ship.systems, [slot]: state }
  working?.push({ kind: 'system', slot, name: installed.system.name, state, points, isRake })
  if (ship.explodes || !isVolatile(installed, figures)) return
  const needed =
    figures.ht.value - (state === 'destroyed' ? figures.rules.gunnery.volatileDestroyedPenalty : 0)
  const roll = dice.roll(3, 6, 'HT, for a volatile system')
  working?.push({ kind: 'volatile', roll, needed })
  ship.explodes = roll > needed
}

/** G11: a battery on the far side, none of whose weapons faces the attacker. */
function isSheltered({ figures }: Struck, { slot }: OccupiedSlot, from: Arc | null): boolean {
  if (!from) return false
  const battery = batteryInSlot(figures.batteries, slot)
  return battery !== undefined && !battery.weapons.some(({ arcs }) => arcs.includes(from))
}

export interface EntryPoint {
  readonly section: SectionId
  /** A called shot needs no roll for the slot. */
  readonly called: SlotId | null
  /** For a hit on the far side, the arc that the attacker lies in. */
  readonly farFrom: Arc | null
}

function firstStruck(ship: Struck, { section, called }: EntryPoint): OccupiedSlot | undefined {
  if (called) return firstNotDestroyed(ship, called, 0)
  const roll = ship.dice.roll(1, 6, 'Slot')
  const occupied = firstNotDestroyed(ship, required(HULL_SLOTS[section][roll - 1]), 0)
  ship.working?.push({ kind: 'slot', roll, slot: occupied?.slot ?? null })
  return occupied
}

/** Damage too light to disable anything needs no roll for the slot. */
export function hitSystems(ship: Struck, through: number, rake: number | null, entry: EntryPoint): void {
  const { disabled, destroyed } = ship.layout
  const most = rake ?? through
  if (Math.min(through, most) < disabled) return
  let occupied = firstStruck(ship, entry)
  for (let left = through; occupied && left >= disabled; left -= most) {
    const points = Math.min(left, most)
    const next = firstNotDestroyed(ship, occupied.slot, 1)
    if (isSheltered(ship, occupied, entry.farFrom))
      ship.working?.push({ kind: 'sheltered', slot: occupied.slot })
    else {
      harm(ship, occupied, points, rake !== null)
      if (next && points >= destroyed && !isSheltered(ship, next, entry.farFrom))
        harm(ship, next, null, false)
    }
    occupied = next && firstNotDestroyed(ship, next.slot, 0)
  }
}
