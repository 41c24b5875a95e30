// F7 and F8: burn, coast and brake, in a straight line, exact at any speed.
import { failure, success, type Result } from '../result'
import { C_KMS } from '../units'
import { deltaVPerBurn, type Craft } from './craft'
import { burnOf, deltaVOver, speedAfter, type Burn } from './relativity'

/** Each way's burns, and the number of ways. */
export const TRIP_KINDS = {
  stop: { name: 'Stop there', burns: 2, ways: 1 },
  'fly-by': { name: 'Fly by', burns: 1, ways: 1 },
  'round-trip': { name: 'There and back', burns: 2, ways: 2 },
} as const

export type TripKind = keyof typeof TRIP_KINDS

export interface Trip {
  readonly kind: TripKind
  /** Every burn of the trip is this one, or its mirror. */
  readonly burn: Burn
  /** Each way's coast. */
  readonly coast: Burn
  readonly seconds: number
  readonly shipSeconds: number
  readonly peakKms: number
  readonly deltaVKms: number
}

export function planTrip(craft: Craft, distanceKm: number, kind: TripKind = 'stop'): Result<Trip> {
  if (craft.accelerationG <= 0) return failure('no-thrust', 'The ship has no thrust, so it cannot set out.')
  if (craft.deltaVKms !== null && craft.deltaVKms <= 0) {
    return failure('no-fuel', 'The ship has no delta-v to spend, so it cannot set out.')
  }
  const { burns, ways } = TRIP_KINDS[kind]
  const flatOut = deltaVOver(distanceKm / burns, craft.accelerationG)
  const spent = Math.min(flatOut, deltaVPerBurn(craft, burns * ways))
  const burn = burnOf(spent, craft.accelerationG)
  const peakKms = speedAfter(spent)
  const coastKm = spent < flatOut ? Math.max(distanceKm - burns * burn.distanceKm, 0) : 0
  const seconds = coastKm === 0 ? 0 : coastKm / peakKms
  const coast = { distanceKm: coastKm, seconds, shipSeconds: seconds / Math.cosh(spent / C_KMS) }
  return success({
    kind,
    burn,
    coast,
    seconds: ways * (burns * burn.seconds + coast.seconds),
    shipSeconds: ways * (burns * burn.shipSeconds + coast.shipSeconds),
    peakKms,
    deltaVKms: ways * burns * spent,
  })
}
