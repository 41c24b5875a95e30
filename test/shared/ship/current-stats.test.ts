import { assess } from '@shared/design/assessment'
import type { Figures } from '@shared/design/figures'
import type { SlotId } from '@shared/design/slots'
import { FRESH, withPackUsed, withShotsFired, type Condition } from '@shared/ship/condition'
import { withDeltaVSpent } from '@shared/ship/fuel'
import { bearingsOf } from '@shared/fleet/shot-odds'
import { currentStatsOf } from '@shared/ship/current-stats'
import { hullStateAt, staysInAction, survivesFall } from '@shared/gunnery/hull-rolls'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { rolling } from '../../support/dice'
import { battery, kestrel, shipWith } from '../../support/ships'

const ship = assess(kestrel, coreRules)
const without = (slots: SlotId[], figures: Figures = ship, rest: Partial<Condition> = {}) =>
  currentStatsOf(figures, {
    ...FRESH,
    systems: Object.fromEntries(slots.map((slot) => [slot, 'disabled'])),
    ...rest,
  })
const CENTRE: SlotId[] = ['centre-1', 'centre-2', 'centre-3', 'centre-5']
const REAR: SlotId[] = ['rear-1', 'rear-2', 'rear-4', 'rear-5']

test('G13: from 0 HP a ship rolls HT each round, at −1 for each full multiple below', () => {
  expect([1, 0, -399, -400, -1999, -2000].map((hp) => hullStateAt(hp, ship))).toEqual([
    { kind: 'sound' },
    { kind: 'failing', rollAtMost: 12 },
    { kind: 'failing', rollAtMost: 12 },
    { kind: 'failing', rollAtMost: 11 },
    { kind: 'failing', rollAtMost: 8 },
    { kind: 'destroyed' },
  ])
  expect([11, 12].map((roll) => rolling([roll], (dice) => staysInAction(-400, ship, dice)))).toEqual([
    true,
    false,
  ])
  expect(rolling([], (dice) => staysInAction(1, ship, dice))).toBe(true)
})

test('G13: each multiple passed is one HT roll, made once, and −5 × HP is the end', () => {
  const survives = (from: number, to: number, totals: number[]) =>
    rolling(totals, (dice) => survivesFall(from, to, ship, dice))
  expect([
    survives(400, -399, []),
    survives(400, -800, [12, 12]),
    survives(400, -800, [12, 13]),
    survives(-400, -799, []),
    survives(400, -2000, []),
  ]).toEqual([true, true, false, true, false])
})

test('G14: each lost engine takes its share of G, and each tank its share of delta-v', () => {
  expect(without(['rear-2'])).toMatchObject({ accelerationG: 1, deltaVKms: expect.closeTo(48.28, 2) })
  expect(without(['rear-4'])).toMatchObject({ accelerationG: 2, deltaVKms: expect.closeTo(36.21, 2) })
})

test('G14: a ship with no control room cannot thrust', () => {
  expect(without(['front-core'])).toMatchObject({ accelerationG: 0, handling: null })
})

test('F5: a ship that has spent its last thrust point coasts', () => {
  expect(currentStatsOf(ship, withDeltaVSpent(ship, ship.mainDrive!, FRESH, 100))).toMatchObject({
    accelerationG: 0,
    deltaVKms: 0,
    handling: null,
  })
})

test('G14: power goes in the player’s order, and a lost system’s power is free for others', () => {
  const outages = (...args: Parameters<typeof without>) =>
    without(...args).weapons.map(({ outage }) => outage)
  expect(outages(['rear-6'])).toEqual([null, null, 'unpowered'])
  expect(outages(['rear-6'], ship, { powerOrder: ['centre-3'] })).toEqual([null, 'unpowered', null])
  expect(outages(['rear-6', 'front-3'])).toEqual(['disabled', null, null])
})

test('G14: with its turret machinery lost, an overflowing battery keeps only its first arc', () => {
  expect(without(['centre-4']).weapons.map(({ arcs }) => arcs)).toEqual([['forward'], ['forward'], ['port']])
})

test('G14: a wrecked battery leaves its machinery to the others', () => {
  const turret = battery('major', 'cannon', 1, 'universal', ['high', 'low'])
  const gunboat = shipWith({
    'front-1': turret,
    'front-2': turret,
    'front-3': turret,
    'front-4': 'turret-machinery',
    'front-5': 'turret-machinery',
  })
  expect(without(['front-4'], gunboat).weapons[2]!.arcs).toEqual(['high'])
  expect(without(['front-4', 'front-1'], gunboat).weapons[2]!.arcs).toEqual(['high', 'low'])
})

test('G14: four slots out lose a section, and two sections lost halve the rate of turn', () => {
  expect(without(CENTRE.slice(1)).sectionsLost).toEqual([])
  expect(without(CENTRE)).toMatchObject({ sectionsLost: ['centre'], turnRate: 1 })
  expect(without([...CENTRE, ...REAR]).turnRate).toBe(0.5)
})

test('G14: a lost section takes half the sensor bonus from a small ship, and a quarter from SM+10', () => {
  const bonuses = (figures: Figures) =>
    [[], CENTRE, [...CENTRE, ...REAR]].map((slots) => without(slots, figures).sensorBonus)
  expect(bonuses(ship)).toEqual([2, 1, 0])
  expect(bonuses(assess({ ...kestrel, sm: 10 }, coreRules))).toEqual([2, 1, 1])
  expect(without(['front-4']).sensorBonus).toBe(0)
})

test('G5: guns and packs run out', () => {
  const fired = withShotsFired(withShotsFired(FRESH, 'centre-2/0', 597), 'centre-2/0', 3)
  expect(currentStatsOf(ship, fired).weapons[1]).toMatchObject({ shotsLeft: 0, outage: 'empty' })
  const packs = { type: 'kkmp', tons: 1, count: 2 } as const
  expect(
    currentStatsOf(shipWith({}, { ordnance: [packs, packs] }), withPackUsed(FRESH, 1)).packsLeft,
  ).toEqual([2, 1])
})

test('the damage a round in each arc is that of the weapons that can fire into it now', () => {
  const damage = (slots: SlotId[]) =>
    Object.fromEntries(bearingsOf(without(slots)).map(({ arc, damagePerRound }) => [arc, damagePerRound]))
  expect(damage([])).toMatchObject({ forward: 210 + 2835, aft: 0, port: 2835 + 1260, high: 1260 })
  expect(damage(['centre-2'])).toMatchObject({ forward: 210, port: 1260 })
})
