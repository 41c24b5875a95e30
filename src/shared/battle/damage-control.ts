// B22: the systems that an engineer can mend, and which comes first.
import { nameOfAll, systemsBySlot, type InstalledSystem } from '../design/build'
import type { Figures } from '../design/figures'
import { helmsOf } from '../design/handling'
import { slotName, type WholeSlotId } from '../design/slots'
import { memoisedByOne } from '../memo'
import { failure } from '../result'
import type { System } from '../rules/system'
import { withSystemState } from '../ship/condition'
import type { Combatant } from './battle'
import { change, edit, type BattleDraft, type Refusal } from './draft'
import type { OrderOf } from './orders'
import { figuresAt, inAction, shipNameOf, type Scene } from './scene'
import { postsAt } from './stations'

/** After the helm. Any other kind comes last. */
const MOST_NEEDED: readonly System['kind'][] = ['reactor', 'battery', 'engine', 'screen', 'tank']

const slotsByNeed = memoisedByOne((figures: Figures): WholeSlotId[] => {
  const helms = helmsOf(figures)
  const rankOf = (installed: InstalledSystem): number => {
    const rank = MOST_NEEDED.indexOf(installed.system.kind)
    return helms.includes(installed) ? -1 : rank < 0 ? MOST_NEEDED.length : rank
  }
  return systemsBySlot(figures)
    .map(({ slot, systems }) => ({ slot, rank: Math.min(...systems.map(rankOf)) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ slot }) => slot)
})

/** Those that matter most come first. A ship with no engineer has none. */
export function mendableSlots(scene: Scene, { id, condition: { systems } }: Combatant): WholeSlotId[] {
  if (!Object.values(systems).includes('disabled')) return []
  if (!postsAt(scene, id).some(({ station, rolls }) => station === 'engineer' && rolls)) return []
  return slotsByNeed(figuresAt(scene, id)).filter((slot) => systems[slot] === 'disabled')
}

export function slotToMend(scene: Scene, ship: Combatant): WholeSlotId | undefined {
  const slots = mendableSlots(scene, ship)
  return ship.mending && slots.includes(ship.mending) ? ship.mending : slots[0]
}

/** "Centre 3: Major battery" */
export function describeSlot(figures: Figures, slot: WholeSlotId): string {
  const systems = systemsBySlot(figures).find((held) => held.slot === slot)?.systems ?? []
  return `${slotName(slot)}: ${nameOfAll(systems)}`
}

export function mend(draft: BattleDraft, id: number, slot: WholeSlotId): void {
  const ship = edit(draft, id)
  ship.condition = withSystemState(ship.condition, slot, null)
  ship.mending = undefined
  draft.events.push({ kind: 'mended', ship: id, slot })
}

export function chooseRepair(draft: BattleDraft, { ship: id, slot }: OrderOf<'mend'>): Refusal {
  const ship = inAction(draft, id)
  if (!ship.ok) return ship
  if (!draft.context.rules.options.crewRolls)
    return failure(
      'no-crew-rolls',
      'Damage control needs the option “Crew rolls”, which is off in this battle.',
    )
  if (slot && !mendableSlots(draft, ship.value).includes(slot))
    return failure(
      'not-mendable',
      `${shipNameOf(draft, id)} cannot mend ${slotName(slot)}. It takes an engineer, and a system that is disabled but not destroyed.`,
    )
  change(draft, id, { mending: slot ?? undefined })
  return undefined
}
