// F3 and F8: braking to rest at full thrust.
import { failure, success, type Result } from '../result'
import { formatKms } from '../words'
import type { Craft } from './craft'
import { burnOf, deltaVToReach, NEARLY_C_KMS, type RelativisticBurn } from './relativity'

export interface Braking extends RelativisticBurn {
  readonly deltaVKms: number
}

export function brakingFrom({ accelerationG, deltaVKms }: Craft, speedKms: number): Result<Braking> {
  const needed = deltaVToReach(Math.min(Math.abs(speedKms), NEARLY_C_KMS))
  if (needed === 0) return success({ distanceKm: 0, seconds: 0, shipSeconds: 0, deltaVKms: 0 })
  if (deltaVKms !== null && needed > deltaVKms) {
    const shortfall = `Stopping takes ${formatKms(needed)} of delta-v, and the ship has ${formatKms(deltaVKms)}.`
    return failure('no-fuel', shortfall)
  }
  if (accelerationG <= 0) return failure('no-thrust', 'The ship has no thrust, so it cannot brake.')
  return success({ ...burnOf(needed, accelerationG), deltaVKms: needed })
}
