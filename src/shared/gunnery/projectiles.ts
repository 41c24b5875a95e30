// G3 and G4: how far a projectile is sure to hit.
import { atSm } from '../rules/entry'
import type { Rules } from '../rules/rules'

export interface Dodger {
  readonly sm: number
  /** What it can use now. With none it cannot dodge. */
  readonly accelerationG: number
}

export type Round = 'unguided' | 'guided'

/** The longest flight that the target cannot get out of the way of. */
export function sureSeconds(round: Round, { sm, accelerationG }: Dodger, { hulls, gunnery }: Rules): number {
  const clearing = atSm(hulls, sm).clearSeconds * Math.sqrt(gunnery.clearingG / accelerationG)
  const tracking = round === 'guided' ? gunnery.guidedTrackingGSeconds / accelerationG : 0
  return Math.min(Math.max(clearing, tracking), gunnery.longestFlightSeconds)
}

export function sureRangeKm(round: Round, relativeKms: number, target: Dodger, rules: Rules): number {
  return Math.max(relativeKms, 0) * sureSeconds(round, target, rules)
}
