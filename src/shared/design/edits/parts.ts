// Edits of single slots. None refuses: what breaks a rule is flagged afterwards (C13).
import type { Rules } from '../../rules/rules'
import type { System } from '../../rules/system'
import type { Design, Part } from '../design'
import { canStandIn, freeSlots, partAt, SLOTS, slotsOfSpan, withPart, type SlotId } from '../slots'
import { freshPart } from './defaults'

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

/** A system that spans several slots leaves them all. */
export function clearSlot(design: Design, slot: SlotId, rules: Rules): Design {
  const system = rules.systems.get(partAt(design, slot)?.system ?? '')
  return emptySlots(design, system?.spans ? slotsHolding(design, system.id) : [slot])
}

export function swapSlots(design: Design, a: SlotId, b: SlotId): Design {
  return withPart(withPart(design, a, partAt(design, b)), b, partAt(design, a))
}

/** A free slot in which this part may stand, if there is one. */
export function homeFor(design: Design, part: Part, rules: Rules): SlotId | undefined {
  const system = rules.systems.get(part.system)
  return freeSlots(design).find((slot) => !system || canStandIn(system, slot))
}

/** Fills all the slots of a system that spans several. What stood there moves to free slots while they last. */
export function fitSpanning(design: Design, system: System, rules: Rules, wanted?: SlotId): Design {
  const held = slotsHolding(design, system.id)
  const lead = held.map((slot) => partAt(design, slot)).find((part) => part?.weapons?.length)
  const cleared = emptySlots(design, held)
  const slots = (system.spans ?? []).flatMap((span) => {
    const choices = slotsOfSpan(span)
    const likeliest = [wanted, ...held, ...freeSlots(cleared), ...choices.toReversed()]
    return likeliest.find((slot) => slot && choices.includes(slot)) ?? []
  })
  const fitted = slots.reduce(
    (changed, slot, index) =>
      withPart(
        changed,
        slot,
        index === 0 ? (lead ?? freshPart(system, design, rules)) : { system: system.id },
      ),
    cleared,
  )
  const displaced = slots.flatMap((slot) => (slot === wanted ? [] : (partAt(cleared, slot) ?? [])))
  return displaced.reduce((changed, part) => {
    const home = homeFor(changed, part, rules)
    return home ? withPart(changed, home, part) : changed
  }, fitted)
}

/** Fits a system, ready to use, in place of what was there. */
export function fitSystem(design: Design, slot: SlotId, system: System, rules: Rules): Design {
  if (partAt(design, slot)?.system === system.id) return design
  const cleared = clearSlot(design, slot, rules)
  if (system.spans) return fitSpanning(cleared, system, rules, canStandIn(system, slot) ? slot : undefined)
  return withPart(cleared, slot, freshPart(system, design, rules))
}
