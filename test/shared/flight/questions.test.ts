import { throttled, typedCraft } from '@shared/flight/craft'
import { customScale } from '@shared/flight/scales'
import { brakingFrom } from '@shared/flight/stopping'
import { tripOnFuelShare } from '@shared/flight/trip'
import { parseDistanceIn, parseSpeedIn } from '@shared/flight/parse-in-units'
import { AU_KM, C_KMS, MACH_KMS } from '@shared/units'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/ships'

const scale = customScale(16, 20)

test('F3: braking takes v ÷ a seconds and v² ÷ 2a km', () => {
  const stop = valueOf(brakingFrom(typedCraft(2, 48), 10))

  expect(stop.seconds).toBeCloseTo(509.86, 2)
  expect(stop.distanceKm).toBeCloseTo(2549.3, 1)
  expect(stop.deltaVKms).toBeCloseTo(10)
})

test('F3: a ship that cannot stop says what it lacks, and one at rest needs nothing', () => {
  expect(brakingFrom(typedCraft(2, 5), 10)).toMatchObject({ code: 'no-fuel', message: /10 km\/s.*5 km\/s/ })
  expect(brakingFrom(typedCraft(0), 10)).toMatchObject({ code: 'no-thrust' })
  expect(valueOf(brakingFrom(typedCraft(0, 0), 0)).distanceKm).toBe(0)
  expect(valueOf(brakingFrom(typedCraft(1), C_KMS)).distanceKm).toBeLessThan(Infinity)
})

test('F3: a drive can be throttled back, but not run above its rating', () => {
  expect([0.25, 3].map((share) => throttled(typedCraft(2), share).accelerationG)).toEqual([0.5, 2])
})

test('F7: half the delta-v makes a coasting trip twice as long, and none makes it impossible', () => {
  const on = (share: number) => tripOnFuelShare(typedCraft(1, 40), AU_KM, 'stop', share)

  expect(valueOf(on(0.5)).deltaVKms).toBe(20)
  expect(valueOf(on(0.5)).seconds / valueOf(on(1)).seconds).toBeCloseTo(2, 2)
  expect(on(0)).toMatchObject({ code: 'no-fuel' })
})

test('F2: a bare speed is in the units on show, and one with a unit keeps it', () => {
  const read = (text: string) =>
    (['real', 'mach', 'hexes'] as const).map((units) => valueOf(parseSpeedIn(text, { units, scale })))

  expect(read('10')).toEqual([10, expect.closeTo(10 * MACH_KMS), 8])
  expect(read('10 km/s')).toEqual([10, 10, 10])
  expect(read('10 hexes a round')).toEqual([8, 8, 8])
})

test('F2: a distance can be typed in hexes, within the same limits', () => {
  const readout = { units: 'real', scale } as const

  expect(valueOf(parseDistanceIn('1,000 hexes', readout))).toBe(16_000)
  expect(parseDistanceIn('-1 hex', readout)).toMatchObject({ message: 'It cannot be negative.' })
})
