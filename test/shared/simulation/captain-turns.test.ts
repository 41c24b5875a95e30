import { coreRules } from '@shared/rules/core'
import { doctrineOf, ordersToEndPhase, withCaptainsTurns } from '@shared/simulation/captain-turns'
import { expect, test } from 'vitest'
import { after, battleWith, END, toFire, toMovement } from '../../support/battles'
import { kestrel } from '../../support/ships'

const start = battleWith(
  [[kestrel, kestrel], [kestrel]],
  [{ position: [0, 0, 0] }, { position: [0, 1, 0] }, { position: [2, 0, 0], bow: [-1, 0, 0] }],
)
const [BLUE, RED] = [
  ['close', null],
  [null, 'close'],
]

test('a side with no doctrine, or with one that this release lacks, is a player’s', () => {
  expect([0, 1, 2, null].map((side) => doctrineOf(['close', null, 'berserk'], side))).toEqual([
    'close',
    undefined,
    undefined,
    undefined,
  ])
})

test('captains move until it is a player’s turn, and not before their own', () => {
  const waiting = { orders: [], battle: toMovement(start) }

  const { orders, battle } = withCaptainsTurns(waiting, BLUE, coreRules)

  expect(orders).toMatchObject([{ ship: 0 }, { ship: 1 }])
  expect(battle.queue).toEqual([2])
  expect(withCaptainsTurns(waiting, RED, coreRules)).toBe(waiting)
})

test('ending the movement phase lets only the players’ ships coast', () => {
  expect(ordersToEndPhase(toMovement(start), RED, coreRules)).toMatchObject({
    orders: [],
    last: { kind: 'coast', ships: [0, 1] },
  })
  expect(ordersToEndPhase(toMovement(start), ['close', 'close'], coreRules).last).toBeNull()
  expect(ordersToEndPhase(toMovement(start), undefined, coreRules).last).toEqual(END)
})

test('captains fire before the fire phase ends, and a player’s ships do not', () => {
  const { orders, battle, last } = ordersToEndPhase(toFire(start), RED, coreRules)

  expect(new Set(orders.map((order) => 'ship' in order && order.ship))).toEqual(new Set([2]))
  expect(battle.ships).toEqual(after(toFire(start), ...orders).ships)
  expect(last).toEqual(END)
})
