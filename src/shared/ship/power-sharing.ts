// G14: who gets the power that is left.
import { activeScreen, type Screen } from '../design/armour'
import type { Figures } from '../design/figures'
import { powerDraws as drawsOf } from '../design/power'
import type { SlotId } from '../design/slots'
import { sum } from '../figure'
import type { Condition } from './condition'

/** Something that draws power: one slot, or the three of a spinal battery. */
export interface Consumer {
  readonly slots: readonly SlotId[]
  readonly name: string
  readonly wants: number
  /** A heavy screen or a super stardrive runs on less than it wants. */
  readonly least: number
}

export interface PowerShare {
  readonly made: number
  /** What each powered slot gets; for a spinal battery, what all three get together. */
  readonly given: ReadonlyMap<SlotId, number>
}

/** The strongest that is still whole. */
export function screenInUse(figures: Figures, { systems }: Condition): Screen | null {
  return activeScreen({ ...figures, parts: figures.parts.filter(({ slot }) => !systems[slot]) })
}

/** In the player's order; the rest follow as main drive, screen, weapons and all else. */
export function consumersOf(figures: Figures, condition: Condition): Consumer[] {
  const { powerOrder } = condition
  const { parts, mainDrive } = figures
  const powerDraws = drawsOf(figures, figures.batteries, screenInUse(figures, condition))
  const drawing = parts.filter(({ slot }) => powerDraws.get(slot))
  const ranked = drawing.flatMap((fitted) => {
    const { slot, system } = fitted
    const members = system.spans ? drawing.filter((other) => other.system === system) : [fitted]
    if (members[0] !== fitted) return []
    const wants = sum(members.map((member) => powerDraws.get(member.slot) ?? 0))
    const usual = [
      mainDrive?.engines.includes(slot),
      system.kind === 'screen',
      system.kind === 'battery',
      true,
    ].indexOf(true)
    const rank = powerOrder.includes(slot) ? powerOrder.indexOf(slot) : powerOrder.length + usual
    const slots = members.map((member) => member.slot)
    return [{ rank, consumer: { slots, name: system.name, wants, least: system.spans ? wants : 1 } }]
  })
  return ranked.toSorted((a, b) => a.rank - b.rank).map(({ consumer }) => consumer)
}

export function sharePower(figures: Figures, condition: Condition): PowerShare {
  const isWhole = (slot: SlotId): boolean => !condition.systems[slot]
  const made = sum(figures.reactors.filter(({ slot }) => isWhole(slot)).map(({ powerMade }) => powerMade))
  const given = new Map<SlotId, number>()
  let left = made
  for (const { slots, wants, least } of consumersOf(figures, condition)) {
    if (left < least || !slots.every(isWhole)) continue
    const share = Math.min(wants, left)
    for (const slot of slots) given.set(slot, share)
    left -= share
  }
  return { made, given }
}
