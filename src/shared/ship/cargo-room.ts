// C22: the room that a ship now has for cargo.
import { isKind, occupiedSlots } from '../design/build'
import { holdOf } from '../design/cargo'
import type { Figures } from '../design/figures'
import { slotName } from '../design/slots'
import { isStatBlockShip } from '../design/stat-block-ship'
import { sum, sumOf, term, type Figure } from '../figure'
import { stateOfSlot, type Condition } from './condition'

/** None for a stat-block ship, which does not say what her holds take. */
export function cargoRoomOf(figures: Figures, condition: Condition): Figure | null {
  if (isStatBlockShip(figures.design)) return null
  const lost = occupiedSlots(figures).flatMap(({ slot, installed }) => {
    const state = stateOfSlot(condition, slot)
    if (!state || !isKind(installed, 'hold') || figures.tanks.some(({ id }) => id === installed.id)) return []
    return term(`Hold in ${slotName(slot)}, ${state}`, -holdOf(installed).tons / installed.slots.length, 'H')
  })
  const packs = figures.design.ordnance.map(
    ({ tons, count }, place) => tons * Math.max(count - (condition.packsUsed[place] ?? 0), 0),
  )
  const terms = [...figures.cargoTons.terms, ...lost, term('Ordnance aboard', -sum(packs), 'I2')]
  const room = sum(terms.map(({ amount }) => amount))
  return sumOf('C22', [...terms, term('Never less than none', Math.max(-room, 0), 'H')])
}
