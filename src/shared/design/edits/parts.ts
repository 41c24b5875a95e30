// Edits of single slots. None refuses: what breaks a rule is flagged afterwards (C13).
import type { Rules } from '../../rules/rules'
import { buildOf, systemInSlot } from '../build'
import type { Design, Part } from '../design'
import { partAt, SLOTS, withPart, type SlotId } from '../slots'

/** Sets some of a part's choices. One set to `undefined` is dropped. */
export function changePart(design: Design, slot: SlotId, changes: Partial<Part>): Design {
  const part = partAt(design, slot)
  if (!part) return design
  const kept = Object.entries({ ...part, ...changes }).filter(([, value]) => value !== undefined)
  return withPart(design, slot, { system: part.system, ...Object.fromEntries(kept) })
}

export function changeParts(design: Design, slots: readonly SlotId[], changes: Partial<Part>): Design {
  return slots.reduce((changed, slot) => changePart(changed, slot, changes), design)
}

export function slotsHolding(design: Design, systemId: string): SlotId[] {
  return SLOTS.filter((slot) => partAt(design, slot)?.system === systemId)
}

export function emptySlots(design: Design, slots: readonly SlotId[]): Design {
  return slots.reduce((changed, slot) => withPart(changed, slot, null), design)
}

/** Takes out the system that is there, from all the slots that it fills. */
export function clearSlot(design: Design, slot: SlotId, rules: Rules): Design {
  return emptySlots(design, systemInSlot(buildOf(design, rules), slot)?.slots ?? [slot])
}

export function swapSlots(design: Design, a: SlotId, b: SlotId): Design {
  return withPart(withPart(design, a, partAt(design, b)), b, partAt(design, a))
}
