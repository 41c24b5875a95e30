// B2: a ship fires as it stood when fire opened, and the GM may edit it after that.
import { SLOTS } from '../design/slots'
import { withSystemState, type Condition } from '../ship/condition'

/** The edit holds at once, and brings none of this round's hits or spent shots with it. */
export function openingAfterEdit(opening: Condition, before: Condition, edited: Condition): Condition {
  const shotsFired = Object.entries(edited.shotsFired).map(([group, shots = 0]) => {
    const thisRound = (before.shotsFired[group] ?? 0) - (opening.shotsFired[group] ?? 0)
    return [group, Math.max(shots - thisRound, 0)]
  })
  const stillOut = SLOTS.filter((slot) => before.systems[slot] && edited.systems[slot])
  return stillOut.reduce<Condition>(
    (condition, slot) => withSystemState(condition, slot, opening.systems[slot] ?? null),
    { ...edited, shotsFired: Object.fromEntries(shotsFired) },
  )
}
