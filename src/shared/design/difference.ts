import { dequal } from 'dequal/lite'
import { withBudget } from './budget'
import type { Design } from './design'
import { partAt, sharesOf, SLOTS, type SlotId } from './slots'

export function isSameDesign(a: Design, b: Design): boolean {
  return dequal(withBudget(a, b.budget), b)
}

/** The slots that are not alike in all these designs. Where all split a slot in the same way, its shares are told apart. */
export function differingSlots([first, ...others]: readonly Design[]): SlotId[] {
  if (!first) return []
  const differsIn = (read: (design: Design) => unknown): boolean =>
    others.some((other) => !dequal(read(other), read(first)))
  return SLOTS.flatMap((slot) => {
    if (differsIn((design) => sharesOf(design, slot))) return slot
    return sharesOf(first, slot).filter((share) => differsIn((design) => partAt(design, share)))
  })
}
