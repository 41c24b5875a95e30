import type { Battle } from '@shared/battle/battle'
import { dealtTo } from '@shared/battle/unit-hits'
import { setUp } from '@shared/battle/forces'
import { ORIGIN, pointing } from '@shared/battle/geometry/space'
import type { Order } from '@shared/battle/orders'
import { aimOf } from '@shared/battle/aim'
import { shotsAt } from '@shared/battle/shots'
import { startBattle } from '@shared/battle/start'
import { customScale } from '@shared/flight/scales'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import {
  after,
  battleWith,
  END,
  eventsOf,
  fleetOf,
  look,
  nextRound,
  refusalOf,
  setupOf,
  several,
  toFire,
  toMovement,
} from '../../support/battles'
import { designWith, gnat, kestrel, valueOf } from '../../support/ships'

const pair = several(2, gnat)
const mission = (ship: number, kind: 'patrol' | 'intercept', target: number): Order => ({
  kind: 'mission',
  ship,
  mission: { kind, target },
})

test('B14: small craft fly in sixes, and a flight moves as one with each craft paying', () => {
  const start = valueOf(startBattle(setupOf([several(8, gnat), [kestrel]]), coreRules))
  expect(start.ships.map(({ flight }) => flight?.length)).toEqual([6, 6, 6, 6, 6, 6, 2, 2, undefined])
  const moved = after(toMovement(start), { kind: 'move', ship: 3, move: { kind: 'burn', deltaV: [1, 0, 0] } })
  expect(eventsOf(moved, 'move').map(({ ship }) => ship)).toEqual([0, 1, 2, 3, 4, 5])
  expect(moved.ships[5]!.condition.fuelUsed).toEqual(moved.ships[0]!.condition.fuelUsed)
  expect(refusalOf(start, { kind: 'form-flight', ships: [0, 1, 2, 3, 4, 5, 6] })?.code).toBe('bad-flight')
})

test('B14: with craft 2, 3, 5 and 6 left, three hits and a roll of 4 fall on 5, 6 and 2', () => {
  expect(dealtTo([2, 3, 5, 6], 3, 4)).toEqual([5, 6, 2])
  const start = battleWith(
    [several(6, gnat), [kestrel]],
    [{ position: ORIGIN }, {}, {}, {}, {}, {}, { position: [0, 1, 0] }],
  )
  const thinned = after(
    start,
    ...[0, 3].map((ship): Order => ({ kind: 'overrule', ship, change: { fate: 'destroyed' } })),
  )
  const fired = after(toFire(thinned), {
    kind: 'fire',
    ship: 6,
    target: 1,
    weapons: [{ weapon: 'centre-3/0', count: 3 }],
    rolls: [4],
  })
  expect(eventsOf(fired, 'damage').map(({ target }) => target + 1)).toEqual([5, 6, 2])
})

test('B14: ECM counts against a flight except at range 0', () => {
  const ecmAt = (hexes: number) => {
    const scene = look(battleWith([pair, [gnat]], [{ position: ORIGIN }, {}, { position: [hexes, 0, 0] }]))
    return aimOf(scene, scene.ships[0]!, scene.ships[2]!, valueOf(valueOf(shotsAt(scene, 0, 2))[0]!.shot))
      .ecmPenalty
  }
  expect([ecmAt(1), ecmAt(0.1)]).toEqual([2, 0])
})

test('B14: with fightersStripOnly a flight knocks out a large ship’s weapons and arrays, and costs it no HP', () => {
  const start = battleWith(
    [pair, [{ ...kestrel, sm: 10 }]],
    [{ position: ORIGIN }, {}, { position: [1, 0, 0], bow: pointing(180) }],
    { options: { fightersStripOnly: true } },
  )
  const stripped = (rolls: number[]) =>
    after(toFire(start), { kind: 'fire', ship: 0, target: 2, rolls }).ships[2]!.condition
  expect(stripped([18, 3, 18, 4])).toMatchObject({
    hpLost: 0,
    systems: { 'front-3': 'disabled', 'front-4': 'disabled' },
  })
  expect(stripped([18, 1, 18, 6]).systems).toEqual({})
})

function carrying(): Battle {
  const fleet = fleetOf('Blue', [designWith({ 'centre-1': 'hangar-bay' }, { sm: 9 }), ...several(3, gnat)])
  const ships = fleet.ships.map((ship, index) => (index > 0 ? { ...ship, carriedBy: 's0' } : ship))
  const forces = [{ ...fleet, ships }, fleetOf('Red', [kestrel])].map((each) => ({
    contingents: [{ fleetId: each.name, fleet: each }],
  }))
  return valueOf(startBattle(setUp(forces, { scale: customScale(16, 40) }, coreRules), coreRules))
}

test('B14: a carrier launches and recovers at its hangar’s rate', () => {
  const launched = after(carrying(), { kind: 'launch', ship: 0 })
  expect(launched.ships.slice(1, 4)).toMatchObject([
    { flight: [1, 2] },
    { flight: [1, 2] },
    { fate: 'aboard' },
  ])
  expect(refusalOf(launched, { kind: 'launch', ship: 0 })?.message).toBe(
    'The hangars of Blue 1 cannot take Blue 4 until round 2.',
  )
  expect(after(nextRound(launched), { kind: 'recover', ship: 0, craft: [2] }).ships[2]).toMatchObject({
    fate: 'aboard',
    flight: null,
  })
  expect(refusalOf(launched, { kind: 'recover', ship: 4, craft: [2] })?.code).toBe('apart')
})

test('craft in a hangar share their carrier’s fate', () => {
  expect(after(carrying(), { kind: 'surrender', ships: [0] }).ships.map(({ fate }) => fate)).toEqual([
    'captured',
    'captured',
    'captured',
    'captured',
    'fighting',
  ])
})

const dogfight = (hexes: number) =>
  battleWith(
    [[...pair, kestrel], pair],
    [{ position: ORIGIN }, {}, { position: [0, 1, 0] }, { position: [hexes, 0, 0] }],
  )
const queueAfter = (rolls: number[], ...orders: Order[]) =>
  after(dogfight(5), ...orders, { ...END, rolls }).queue

test('B15: a patrol moves last, an interceptor after its quarry, and a circle by initiative', () => {
  expect(queueAfter([1, 10, 20])).toEqual([0, 2, 3])
  expect(queueAfter([1, 10, 20], mission(0, 'patrol', 2))).toEqual([2, 3, 0])
  expect(queueAfter([1, 20, 10], mission(0, 'intercept', 3))).toEqual([3, 0, 2])
  expect(queueAfter([1, 20, 10], mission(0, 'intercept', 3), mission(3, 'intercept', 0))).toEqual([0, 3, 2])
})

test('B15: a patrol fires only on what is within 2 hexes of its charge, for one round', () => {
  const fire: Order = { kind: 'fire', ship: 0, target: 3 }
  const patrolling = (hexes: number) => toFire(after(dogfight(hexes), mission(0, 'patrol', 2)))
  expect([refusalOf(patrolling(1.5), fire), refusalOf(patrolling(3), fire)?.code]).toEqual([
    null,
    'on-mission',
  ])
  expect(refusalOf(toFire(after(patrolling(3), END)), fire)).toBeNull()
})

test('B15: an interceptor that cannot engage closes as far as it can', () => {
  const chasing = after(dogfight(40), mission(0, 'intercept', 3), END, { kind: 'coast', ships: [2, 3] })
  expect(refusalOf(chasing, { kind: 'move', ship: 0, move: { kind: 'burn', deltaV: ORIGIN } })?.code).toBe(
    'on-mission',
  )
  expect(after(chasing, END).ships[0]!.motion.position[0]).toBeCloseTo(1.5, 1)
})
