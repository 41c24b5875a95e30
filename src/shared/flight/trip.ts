// F7 and F8: burn, coast and brake, in a straight line, exact at any speed.
import { failure, success, type Failure, type Result } from '../result'
import { C_KMS } from '../units'
import { formatKms } from '../words'
import { deltaVPerBurn, type Craft } from './craft'
import { burnOf, deltaVIn, deltaVOver, speedAfter, type RelativisticBurn } from './relativity'

/** Each way's burns, and the number of ways. */
export const TRIP_KINDS = {
  stop: { name: 'Stop there', burns: 2, ways: 1 },
  'fly-by': { name: 'Fly by', burns: 1, ways: 1 },
  'round-trip': { name: 'There and back', burns: 2, ways: 2 },
} as const

/** Where the trade curve starts. Below it a trip is all coasting, and the curve only climbs. */
const LEAST_FUEL_SHARE = 0.1

export type TripKind = keyof typeof TRIP_KINDS

export interface Trip {
  readonly kind: TripKind
  readonly accelerationG: number
  /** Every burn of the trip is this one, or its mirror. */
  readonly burn: RelativisticBurn
  /** Each way's coast. */
  readonly coast: RelativisticBurn
  readonly seconds: number
  readonly shipSeconds: number
  readonly peakKms: number
  readonly deltaVKms: number
}

function whyCannotStart({ accelerationG, deltaVKms }: Craft): Failure | null {
  if (deltaVKms !== null && deltaVKms <= 0) {
    return failure('no-fuel', 'The ship has no delta-v to spend, so it cannot set out.')
  }
  return accelerationG > 0 ? null : failure('no-thrust', 'The ship has no thrust, so it cannot set out.')
}

/** The craft with only what it may spend. A drive without fuel needs no reserve. */
export function keepingReserve(craft: Craft, reserveKms: number): Result<Craft> {
  const { deltaVKms } = craft
  if (!deltaVKms || reserveKms <= 0) return success(craft)
  if (reserveKms < deltaVKms) return success({ ...craft, deltaVKms: deltaVKms - reserveKms })
  return failure(
    'all-in-reserve',
    `A reserve of ${formatKms(reserveKms)} leaves nothing of the ship’s ${formatKms(deltaVKms)} to fly on.`,
  )
}

/** The quickest trip that the craft's fuel and cap allow. The distance is one way. */
export function planTrip(craft: Craft, distanceKm: number, kind: TripKind = 'stop'): Result<Trip> {
  if (distanceKm < 0) return failure('negative-distance', 'A distance cannot be negative.')
  const refusal = whyCannotStart(craft)
  if (refusal) return refusal
  const { burns, ways } = TRIP_KINDS[kind]
  const withoutCoasting = deltaVOver(distanceKm / burns, craft.accelerationG)
  const spent = Math.min(withoutCoasting, deltaVPerBurn(craft, burns * ways))
  const burn = burnOf(spent, craft.accelerationG)
  const peakKms = speedAfter(spent)
  const coastKm = spent < withoutCoasting ? Math.max(distanceKm - burns * burn.distanceKm, 0) : 0
  const seconds = coastKm === 0 ? 0 : coastKm / peakKms
  const coast = { distanceKm: coastKm, seconds, shipSeconds: seconds / Math.cosh(spent / C_KMS) }
  return success({
    kind,
    accelerationG: craft.accelerationG,
    burn,
    coast,
    seconds: ways * (burns * burn.seconds + coast.seconds),
    shipSeconds: ways * (burns * burn.shipSeconds + coast.shipSeconds),
    peakKms,
    deltaVKms: ways * burns * spent,
  })
}

/** The longest trip, in km one way, that fits into so long by an outside clock. */
export function farthestReach(craft: Craft, seconds: number, kind: TripKind = 'stop'): Result<number> {
  if (seconds < 0) return failure('negative-time', 'A time cannot be negative.')
  const refusal = whyCannotStart(craft)
  if (refusal) return refusal
  const { burns, ways } = TRIP_KINDS[kind]
  const withoutCoasting = deltaVIn(seconds / ways / burns, craft.accelerationG)
  const spent = Math.min(withoutCoasting, deltaVPerBurn(craft, burns * ways))
  const burn = burnOf(spent, craft.accelerationG)
  return success(
    burns * burn.distanceKm + speedAfter(spent) * Math.max(seconds / ways - burns * burn.seconds, 0),
  )
}

/** The trade of time for fuel: the same trip on ever more delta-v, ending with the quickest. */
export function timeFuelCurve(
  craft: Craft,
  distanceKm: number,
  kind: TripKind = 'stop',
  points = 40,
): Trip[] {
  const quickest = planTrip(craft, distanceKm, kind)
  if (!quickest.ok) return []
  return Array.from({ length: points }, (_, index) => {
    const deltaVKms = quickest.value.deltaVKms * LEAST_FUEL_SHARE ** (1 - (index + 1) / points)
    return planTrip({ ...craft, deltaVKms }, distanceKm, kind)
  }).flatMap((trip) => (trip.ok ? [trip.value] : []))
}

/** The trip on a share of the delta-v that the quickest would spend. */
export function tripOnFuelShare(
  craft: Craft,
  distanceKm: number,
  kind: TripKind,
  share: number,
): Result<Trip> {
  const quickest = planTrip(craft, distanceKm, kind)
  if (!quickest.ok || share >= 1 || quickest.value.deltaVKms === 0) return quickest
  return planTrip({ ...craft, deltaVKms: quickest.value.deltaVKms * share }, distanceKm, kind)
}
