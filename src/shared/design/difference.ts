import { dequal } from 'dequal/lite'
import type { Design } from './design'
import { partAt, SLOTS, type SlotId } from './slots'

export function isSameDesign(a: Design, b: Design): boolean {
  return dequal(a, b)
}

/** The slots that are not alike in all these designs. */
export function differingSlots([first, ...others]: readonly Design[]): SlotId[] {
  return first
    ? SLOTS.filter((slot) => others.some((other) => !dequal(partAt(other, slot), partAt(first, slot))))
    : []
}
