import { chaseOf } from '@shared/flight/chase'
import { closingSpeed, passSeconds } from '@shared/flight/closing-speed'
import { typedCraft } from '@shared/flight/craft'
import { coreRules } from '@shared/rules/core'
import { G_KMS2 } from '@shared/units'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/ships'

const ship = (g: number, speedKms = 0, deltaV: number | null = null) => ({
  craft: typedCraft(g, deltaV),
  speedKms,
})

test('F11: closing speed is the sum head-on, the difference in a chase and nothing abeam', () => {
  expect(closingSpeed([100, 0, 0], [-3 - 5, 0, 0])).toBe(8)
  expect(closingSpeed([100, 0, 0], [3 - 5, 0, 0])).toBe(2)
  expect(closingSpeed([100, 0, 0], [0, 7, 0])).toBe(0)
  expect(closingSpeed([3, 0, 4], [0, 0, -10])).toBe(8)
  expect(closingSpeed([0, 0, 0], [1, 1, 1])).toBe(0)
})

test('F11: a pursuer from rest matches speed, and overhauls in twice that time', () => {
  const { matched, overhauled } = chaseOf(ship(2), ship(1, 10), 1e-6, coreRules)
  expect(valueOf(matched).seconds).toBeCloseTo(10 / G_KMS2, 3)
  expect(valueOf(overhauled).seconds).toBeCloseTo(20 / G_KMS2, 3)
  expect(valueOf(overhauled).pursuer.spentKms).toBeCloseTo(40, 4)
  expect(valueOf(overhauled).closingKms).toBeCloseTo(10, 4)
})

test('F11: a slower ship with more fuel wins in the end', () => {
  const { matched, overhauled } = chaseOf(ship(0.1, 0, 40), ship(3, 0, 5), 1000, coreRules)
  expect(valueOf(matched).seconds).toBeCloseTo(5 / (0.1 * G_KMS2), 2)
  expect(valueOf(overhauled).quarry.deltaVLeftKms).toBeCloseTo(0, 9)
})

test.each([0.3, 0.7, 1.1, 1.9])(
  'F11: on the same fuel, %d G matches a quarry of 2 G but never overhauls it',
  (g) => {
    const { matched, overhauled } = chaseOf(ship(g, 0, 48.28), ship(2, 0, 48.28), 1000, coreRules)
    expect(valueOf(matched).seconds).toBeCloseTo(48.28 / (g * G_KMS2), 2)
    expect(overhauled).toMatchObject({ code: 'no-fuel' })
  },
)

test('F11: a fast pass catches a quarry that would outrun it later', () => {
  expect(chaseOf(ship(0, 10), ship(1), 5000, coreRules).overhauled.ok).toBe(true)
  expect(chaseOf(ship(0, 10), ship(1), 5200, coreRules).overhauled).toMatchObject({
    message: expect.stringContaining('It gets within 101 km.'),
  })
})

test.each([
  ['no-thrust', ship(0), ship(0, 1)],
  ['outrun', ship(1), ship(2)],
  ['outrun', ship(1), ship(1)],
  ['no-fuel', ship(5, 0, 3), ship(0, 4)],
  ['capped', { craft: { ...typedCraft(5), capKms: 600 }, speedKms: 0 }, ship(0, 700)],
  ['too-far', ship(0, 1e-9), ship(0)],
])('F11: a chase that fails says %s', (code, pursuer, quarry) => {
  expect(chaseOf(pursuer, quarry, 1000, coreRules).overhauled).toMatchObject({ ok: false, code })
})

test('F11: the gap is open until the moment of overhauling, and for ever if there is none', () => {
  const anyShip = fc
    .tuple(fc.nat(5), fc.integer({ min: -20, max: 20 }), fc.option(fc.nat(60)))
    .map(([g, speed, deltaV]) => ship(g, speed, deltaV))
  fc.assert(
    fc.property(anyShip, anyShip, fc.integer({ min: 100, max: 1e5 }), (pursuer, quarry, gapKm) => {
      const { overhauled, at } = chaseOf(pursuer, quarry, gapKm, coreRules)
      const end = overhauled.ok ? overhauled.value.seconds : 1e5
      for (let step = 0; step < 50; step++) expect(at((end * step) / 50).gapKm).toBeGreaterThan(0)
      if (overhauled.ok) expect(at(end).gapKm).toBeCloseTo(0, 2)
    }),
  )
})

test('F11: a pass stays in range for the chord that it cuts', () => {
  expect(valueOf(passSeconds(10, 3000, 5000))).toBe(800)
  expect(passSeconds(10, 6000, 5000)).toMatchObject({ code: 'out-of-range' })
  expect(passSeconds(0, 3000, 5000)).toMatchObject({ code: 'no-pass' })
})
