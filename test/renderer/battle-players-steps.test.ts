import { firstOwnStep, stepsAfter } from '@renderer/features/battle/players-steps'
import type { Order } from '@shared/battle/orders'
import type { BattleRecord } from '@shared/battle/record'
import { takenBack, withOrders } from '@shared/battle/undo'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { expect, test } from 'vitest'
import { END, setupOf } from '../support/battles'
import { kestrel } from '../support/ships'

const NOTE: Order = { kind: 'note', text: 'A secret' }
const COAST: Order = { kind: 'coast', ships: [0] }
const setup = setupOf([[kestrel], [kestrel]])
const handedOver: BattleRecord = { name: '', setup, orders: [NOTE], undone: [NOTE], campaign: NO_CAMPAIGN }
const rolled = withOrders(handedOver, [END])
const moved = withOrders(rolled, [COAST])
const steps = stepsAfter(stepsAfter(undefined, handedOver, rolled), rolled, moved)

test('the players’ steps begin with their first order, and stay theirs when undone or read back', () => {
  const readBack: BattleRecord = { ...moved, orders: [NOTE, END, { ships: [0], kind: 'coast' }] }
  expect(firstOwnStep(undefined, handedOver)).toBeUndefined()
  for (const record of [moved, takenBack(takenBack(moved)), readBack])
    expect(firstOwnStep(steps, record)).toBe(1)
})

test('whatever the GM does in another tab is out of their reach', () => {
  const added = withOrders(moved, [NOTE])
  const replaced = withOrders(takenBack(moved), [NOTE])
  const rewound = takenBack(takenBack(takenBack(moved)))
  for (const record of [added, takenBack(added), replaced, rewound])
    expect(firstOwnStep(steps, record)).toBeUndefined()

  const resumed = withOrders(added, [END])
  expect(firstOwnStep(stepsAfter(steps, added, resumed), resumed)).toBe(4)
})
