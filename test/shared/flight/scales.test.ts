import { conversionsOf, type Dimension } from '@shared/flight/conversions'
import { printedPl6G } from '@shared/flight/g-force'
import { formatAcceleration, formatSpeed } from '@shared/flight/readout'
import { gammaAt } from '@shared/flight/relativity'
import {
  accAtSpeed,
  customScale,
  gOfAcc,
  hexesPerRound,
  hexKm,
  kmsOfSpeed,
  roundsToChangeSpeed,
  stopOnMap,
  topSpeedOnMap,
} from '@shared/flight/scales'
import { coreRules } from '@shared/rules/core'
import { withOptions } from '@shared/rules/rules'
import { AU_KM, C_KMS, G_PER } from '@shared/units'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/ships'

const { scales } = coreRules.flight
const scale = (id: string) => scales.find((each) => each.id === id)!
const [pl6, pl7] = [scale('pl6'), scale('pl7')]
const told = (dimension: Dimension, value: number, unit: string) =>
  conversionsOf(dimension, value, scales).find(({ name }) => name === unit)!.amount

test.each([
  ['melee', 2.04, 2],
  ['minute', 0.51, 2],
  ['hour', 0.0085, 4],
  ['day', 0.00035, 5],
] as const)('F1: 1 mach per %s is %d G', (rate, g, digits) => {
  expect(G_PER[`mach-per-${rate}`]).toBeCloseTo(g, digits)
})

test('F1: 1 mach covers 4.5 km a melee, and c is a million mach', () => {
  expect(hexKm(scale('melee'))).toBeCloseTo(4.5, 1)
  expect(told('speed', C_KMS, 'mach').toPrecision(3)).toBe('1.00e+6')
})

test('F1: mach per minute ÷ 4 is mach per melee, fractions kept', () => {
  expect(told('acceleration', 3 * G_PER['mach-per-minute'], 'mach per melee')).toBeCloseTo(0.75, 12)
})

test('F1: a speed and an acceleration can each be told three ways', () => {
  const ways = (['real', 'mach', 'hexes'] as const).map((units) => ({ units, scale: scale('close') }))
  expect(ways.map((way) => formatSpeed(8, way))).toEqual(['8 km/s', '26.7 mach', '10 hexes a round'])
  expect(ways.map((way) => formatAcceleration(2, way))).toEqual(['2 G', '0.98 mach per melee', 'Acc 0.49'])
})

test('F2: PL7 speed 1 is 120,000 km/h and 0.0008 AU/h, 1,250 is 1 AU/h, and 4 is PL6 speed 800', () => {
  expect(told('speed', kmsOfSpeed(1, pl7), 'km/h')).toBeCloseTo(120_000, 6)
  expect(told('speed', kmsOfSpeed(1, pl7), 'AU/h')).toBeCloseTo(0.0008, 5)
  expect(told('speed', kmsOfSpeed(1250, pl7), 'AU/h')).toBeCloseTo(1, 2)
  expect(told('speed', kmsOfSpeed(4, pl7), 'PL6 speed')).toBeCloseTo(800, 9)
})

test('F2: Acc 1 is 113.3 G at PL7 and 0.057 G at PL6, where the source prints 17', () => {
  expect(gOfAcc(1, pl7)).toBeCloseTo(113.3, 1)
  expect(gOfAcc(1, pl6)).toBeCloseTo(0.057, 3)
  expect(printedPl6G(2, coreRules)).toBe(34)
})

test('F2: Acc 3 takes 30 rounds from speed 10 to 100, and Acc 2 takes 1,249 from 2,500 to 2', () => {
  expect(valueOf(roundsToChangeSpeed(10, 100, 3))).toBe(30)
  expect(valueOf(roundsToChangeSpeed(2500, 2, 2))).toBe(1249)
})

test('F2: Earth to the Sun at PL7 speed 10 takes 125 hours', () => {
  expect(AU_KM / kmsOfSpeed(10, pl7) / 3600).toBeCloseTo(125, 0)
})

test('F2: a custom scale takes any hex and round', () => {
  expect(hexesPerRound(5, customScale(100, 60))).toBe(3)
})

test.each([
  [0.7, 1.4, 1],
  [0.9, 2.3, 1],
  [0.97, 4.11, 2],
  [0.9999, 70.7, 1],
])('F8: γ at %d c is %d', (share, gamma, digits) => {
  expect(gammaAt(share * C_KMS)).toBeCloseTo(gamma, digits)
})

test('F8: at 0.7 c ten hours pass as 7.1', () => {
  expect(10 / gammaAt(0.7 * C_KMS)).toBeCloseTo(7.1, 1)
})

test('F8: with relativisticAcc, Acc 3 is 1.3 at 0.9 c, and nothing reaches c', () => {
  const speed = hexesPerRound(0.9 * C_KMS, pl7)
  expect(accAtSpeed(3, speed, pl7, withOptions(coreRules, { relativisticAcc: true }))).toBeCloseTo(1.3, 1)
  expect(accAtSpeed(3, speed, pl7, coreRules)).toBe(3)
  expect(topSpeedOnMap(null, pl7)).toBeLessThan(hexesPerRound(C_KMS, pl7))
})

test.each([
  [1, 45, 9],
  [2, 21, 5],
  [3, 12, 3],
  [4, 9, 3],
  [5, 6, 2],
  [6, 5, 2],
])('F9: from speed 10, Acc %d stops in %d hexes and %d rounds', (acc, hexes, rounds) => {
  expect(valueOf(stopOnMap(10, acc))).toEqual({ hexes, rounds })
})

test('F9: the stopping distance is what playing it round by round gives', () => {
  fc.assert(
    fc.property(fc.nat(200), fc.integer({ min: 1, max: 40 }), (start, quarters) => {
      const played = { hexes: 0, rounds: 0 }
      for (let speed = start; speed > 1; played.rounds++) {
        speed = Math.max(speed - quarters / 4, 1)
        played.hexes += speed
      }
      expect(valueOf(stopOnMap(start, quarters / 4))).toEqual(played)
    }),
  )
})

test('F9: a ship with no Acc is told that it cannot stop', () => {
  expect(stopOnMap(10, 0)).toMatchObject({ code: 'no-thrust' })
})
