import { assess } from '@shared/design/assessment'
import type { Design } from '@shared/design/design'
import { SLOTS } from '@shared/design/slots'
import { battleValueOf } from '@shared/fleet/battle-value'
import { fightingTraitsOf } from '@shared/fleet/fighting-traits'
import { coreRules } from '@shared/rules/core'
import { withOptions } from '@shared/rules/rules'
import { FRESH, type Condition } from '@shared/ship/condition'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDesign } from '../../support/arbitraries'
import { sixtySystems } from '../../support/part-size-ships'
import { battery, batteryWith, designWith, gnat, kestrel, tramp, wasp } from '../../support/ships'
import { anyStatBlock, typedIn } from '../../support/stat-blocks'

const figureOf = (design: Design, losses?: Partial<Condition>, rules = coreRules) =>
  battleValueOf(assess(design, rules), losses && { ...FRESH, ...losses })
const rated = (...given: Parameters<typeof figureOf>) => figureOf(...given).value
const explained = (design: Design) => figureOf(design).terms.map(({ label, amount }) => [label, amount])

test('B21: what is read from a Kestrel', () => {
  expect(fightingTraitsOf(assess(kestrel, coreRules), FRESH)).toEqual({
    fullHp: 400,
    hpLost: 0,
    threats: [
      { kind: 'beam', hitsPerRound: 1, blow: 210 * 5, reachKm: 2000 },
      { kind: 'projectile', hitsPerRound: 3, blow: 63 * 18, reachKm: 18 * 90 },
      { kind: 'beam', hitsPerRound: 24, blow: 52.5, reachKm: 2000 },
    ],
    protection: expect.closeTo((4 * 525 + 52 + 262) / 6),
    accelerationG: 2,
    interceptions: 2.4,
  })
})

test('B21: the tramp rates far below the boat that beats it, and the terms say why', () => {
  expect([rated(tramp), rated(wasp), rated(kestrel)]).toEqual([32, 125, 8547])
  expect(explained(tramp)).toEqual([
    ['Bare hull', 5],
    ['Weapons, on a hull of 100 HP', 56],
    ['Armour and screen (cDR 50 is usual)', -4],
    ['Thrust (1 G is usual)', -29],
    ['Shooting down incoming fire', 4],
  ])
})

test('B21: a ship with nothing to fight with is worth its bare hull', () => {
  const guarded = designWith({ 'front-1': battery('major', 'interceptor'), 'rear-core': 'fusion-reactor' })
  const launcher = designWith({ 'front-1': battery('major', 'missile') })
  const { id, shots } = assess(launcher, coreRules).weapons[0]!

  expect(explained(guarded)).toEqual([['Bare hull', 5]])
  expect(rated(launcher)).toBeGreaterThan(5)
  expect(rated(launcher, { shotsFired: { [id]: shots! } })).toBe(5)
})

test('B21: lost HP lower it, steeply at 0 HP, and a wreck has none', () => {
  expect([200, 399, 400, 2399, 2400].map((hpLost) => rated(kestrel, { hpLost }))).toEqual([
    6781, 5386, 88, 9, 0,
  ])
  expect(figureOf(kestrel, { hpLost: 200 }).terms.at(-1)).toMatchObject({
    label: 'Damage and spent stores',
    amount: 6781 - 8547,
  })
})

test('B21: the same guns are worth the same however they are grouped', () => {
  const withGroups = (...counts: number[]) =>
    designWith({
      'front-1': batteryWith('medium', ...counts.map((count) => ({ type: 'railgun', count }))),
      'rear-core': 'fusion-reactor',
    })

  expect(rated(withGroups(1, 1, 1))).toBe(rated(withGroups(3)))
  expect(rated(withGroups(3))).toBeGreaterThan(rated(withGroups(2)))
})

test('B21: printed weapons, bomb-pumped lasers, a drone’s ram and a missile’s thrust all count', () => {
  const printed = { hp: '400', cdr: '100' }
  const boat = { 'rear-1': 'hedm-rocket', 'rear-2': 'fuel-tank', 'front-core': 'control-room' }
  const launcher = designWith({ 'front-1': battery('major', 'missile') })
  const powered = withOptions(coreRules, { poweredMissiles: true })

  expect(rated(typedIn(printed, [{ damage: '3d×20' }]))).toBeGreaterThan(rated(typedIn(printed)))
  expect(rated({ ...gnat, ordnance: [{ type: 'xlmp', tons: 1, count: 2 }] })).toBeGreaterThan(rated(gnat))
  expect(rated(designWith(boat, { role: 'drone' }))).toBeGreaterThan(rated(designWith(boat)))
  expect(rated(launcher, undefined, powered)).toBeGreaterThan(rated(launcher))
})

test('B21: any ship has a whole value above 0, which no loss raises', () => {
  const anyShip = fc.oneof(anyDesign, anyStatBlock, fc.constantFrom(kestrel, sixtySystems))
  fc.assert(
    fc.property(anyShip, fc.subarray([...SLOTS]), fc.nat(3000), (design, hit, hpLost) => {
      const systems = Object.fromEntries(hit.map((slot) => [slot, 'destroyed' as const]))
      const values = [rated(design), rated(design, { systems }), rated(design, { systems, hpLost })]

      expect(values.every(Number.isInteger)).toBe(true)
      expect(values[1]).toBeGreaterThan(0)
      expect(values).toEqual(values.toSorted((a, b) => b - a))
    }),
  )
})
