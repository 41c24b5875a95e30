import { assess } from '@shared/design/assessment'
import { fuelFor } from '@shared/ship/fuel'
import { cruising, typedCraft } from '@shared/flight/craft'
import { speedAt } from '@shared/flight/acceleration-profile'
import { legsOf, tripCurve } from '@shared/flight/trip-legs'
import { farthestReach, keepingReserve, planTrip, timeFuelCurve } from '@shared/flight/trip'
import { coreRules } from '@shared/rules/core'
import { AU_KM, C_KMS, DAY_SECONDS, KM_PER, toKm, YEAR_SECONDS } from '@shared/units'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { kestrel, valueOf } from '../../support/ships'

const hours = (g: number, km: number) => valueOf(planTrip(typedCraft(g), km)).seconds / 3600
const anyKind = fc.constantFrom('stop', 'fly-by', 'round-trip')
const tenTo = (min: number, max: number) =>
  fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => 10 ** (tenths / 10))
const anyCraft = fc.record({
  accelerationG: tenTo(-12, 21),
  deltaVKms: fc.option(tenTo(-12, 21)),
  capKms: fc.option(fc.constantFrom(600, 0.6 * C_KMS, C_KMS)),
  feltShare: fc.constant(1),
})

test('F7: 400,000 km takes 3.5 hours at 1 G', () => {
  expect(hours(1, 400_000)).toBeCloseTo(3.5, 1)
})

test.each([
  [0.3, 37],
  [0.5, 49],
  [0.6, 53],
  [1.5, 84],
  [2.5, 108],
  [4, 138],
  [10, 217],
  [40, 434],
])('F7: %d AU takes %d hours at 1 G, within an hour', (au, expected) => {
  expect(Math.abs(hours(1, au * AU_KM) - expected)).toBeLessThan(1)
})

test('F7: 4 G halves a trip, and 10 G reaches 1.22 AU in a day', () => {
  expect(hours(4, AU_KM) / hours(1, AU_KM)).toBeCloseTo(0.5, 4)
  expect(valueOf(farthestReach(typedCraft(10), DAY_SECONDS)) / AU_KM).toBeCloseTo(1.22, 2)
})

test.each([
  ['stop', 20, 'burn coast brake'],
  ['fly-by', 40, 'burn coast'],
  ['round-trip', 10, 'burn coast brake burn coast brake'],
] as const)('F7: on 40 km/s, a %s coasts at %d km/s', (kind, peakKms, legs) => {
  const trip = valueOf(planTrip(typedCraft(1, 40), AU_KM, kind))
  expect(trip.peakKms).toBeCloseTo(peakKms, 5)
  expect(trip.deltaVKms).toBe(40)
  expect(
    legsOf(trip)
      .map((leg) => leg.kind)
      .join(' '),
  ).toBe(legs)
})

test('F7: a capped drive coasts at its cap', () => {
  expect(valueOf(planTrip({ ...typedCraft(1), capKms: 0.1 * C_KMS }, KM_PER.ly)).peakKms / C_KMS).toBeCloseTo(
    0.1,
    9,
  )
})

test('F7: a reserve is not spent', () => {
  expect(valueOf(planTrip(valueOf(keepingReserve(typedCraft(1, 40), 10)), AU_KM)).deltaVKms).toBe(30)
})

test('F7: a trip that cannot be made says why', () => {
  expect(planTrip(typedCraft(0), 1)).toMatchObject({ code: 'no-thrust' })
  expect(planTrip(typedCraft(0, 0), 1)).toMatchObject({ code: 'no-fuel' })
  expect(planTrip(typedCraft(1), -1)).toMatchObject({ code: 'negative-distance' })
  expect(keepingReserve(typedCraft(1, 40), 40)).toMatchObject({ code: 'all-in-reserve' })
})

test('F7: a cruise is throttled to 1 G felt', () => {
  expect(
    [1, 0.1, 0].map((feltShare) => cruising({ ...typedCraft(50), feltShare }, coreRules).accelerationG),
  ).toEqual([1, 10, 50])
})

test('F7: half a Kestrel’s delta-v is 300 tons of hydrogen, at $600,000', () => {
  const ship = assess(kestrel, coreRules)
  expect(fuelFor(ship, ship.mainDrive!, ship.deltaVKms!.value / 2)).toEqual({ tons: 300, dollars: 600_000 })
})

test('F7: more delta-v always buys time, up to the quickest trip', () => {
  const times = timeFuelCurve(typedCraft(1), AU_KM).map(({ seconds }) => seconds)
  expect(new Set(times).size).toBe(40)
  expect(times).toEqual(times.toSorted((a, b) => b - a))
  expect(times.at(-1)! / 3600).toBeCloseTo(hours(1, AU_KM), 6)
})

test('F7: Tau Ceti is 11.9 light years away', () => {
  expect(toKm(coreRules.flight.trips.find(({ name }) => name === 'Tau Ceti')!.distance)).toBe(
    11.9 * KM_PER.ly,
  )
})

test('F7: any trip is finite, within its fuel, and as long as the reach for its time', () => {
  fc.assert(
    fc.property(anyCraft, tenTo(-12, 21), anyKind, (craft, km, kind) => {
      const trip = valueOf(planTrip(craft, km, kind))
      expect(trip.deltaVKms).toBeLessThanOrEqual(craft.deltaVKms ?? Number.MAX_VALUE)
      expect(trip.shipSeconds).toBeLessThanOrEqual(trip.seconds * (1 + 1e-12))
      expect(valueOf(farthestReach(craft, trip.seconds, kind)) / km).toBeCloseTo(1, 6)
      expect(tripCurve(trip).at(-1)!.flownKm / km).toBeCloseTo(kind === 'round-trip' ? 2 : 1, 6)
    }),
    { numRuns: 500 },
  )
})

test('F7: going nowhere takes no time', () => {
  expect(valueOf(planTrip(typedCraft(1, 10), 0))).toMatchObject({ seconds: 0, shipSeconds: 0, deltaVKms: 0 })
})

test('F8: a year outside at 1 G reaches 0.72 c', () => {
  expect(speedAt(typedCraft(1), YEAR_SECONDS) / C_KMS).toBeCloseTo(0.72, 2)
})

test('F8: Alpha Centauri at 1 G is 6.0 years outside and 3.6 aboard', () => {
  const trip = valueOf(planTrip(typedCraft(1), 4.37 * KM_PER.ly))
  expect(trip.seconds / YEAR_SECONDS).toBeCloseTo(6.0, 1)
  expect(trip.shipSeconds / YEAR_SECONDS).toBeCloseTo(3.6, 1)
})
