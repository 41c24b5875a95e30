// G13: a ship that is destroyed or out of action neither fires nor thrusts, whatever its systems' states.
import { inSentence } from '../words'
import { STATUSES } from './fleet'
import { lossOf, type Vessel } from './assessed-ships'

/** "destroyed" or "out of action". A captured ship is no wreck: its captors can fly it and fight it. */
export function describeWreck(vessel: Vessel): string | null {
  const loss = lossOf(vessel)
  return loss && loss !== 'captured' ? inSentence(STATUSES[loss]) : null
}

/** A wreck with its drives and weapons stopped. Any other ship is returned as it is. */
export function stoppedIfWrecked(vessel: Vessel): Vessel {
  if (!describeWreck(vessel)) return vessel
  const { currentStats } = vessel
  return {
    ...vessel,
    currentStats: {
      ...currentStats,
      drives: currentStats.drives.map((drive) => ({ ...drive, accelerationG: 0 })),
      drive: null,
      accelerationG: 0,
      handling: null,
      weapons: currentStats.weapons.map((weapon) => ({ ...weapon, outage: weapon.outage ?? 'disabled' })),
    },
  }
}
