import { expect, test } from 'vitest'
import { nextRollToAsk } from '@renderer/features/battle/real-dice'
import type { Battle } from '@shared/battle/battle'
import type { Order } from '@shared/battle/orders'
import { assess } from '@shared/design/assessment'
import { FRESH } from '@shared/ship/condition'
import { coreRules } from '@shared/rules/core'
import { battleWith, END, fought, setupOf, toFire } from '../support/battles'
import { drover, gnat, kestrel } from '../support/ships'

const duel = battleWith(
  [[kestrel], [drover]],
  [
    { position: [0, 0, 0] },
    { position: [1, 0, 0], condition: { ...FRESH, hpLost: assess(drover, coreRules).hp.value } },
  ],
)
const battle = toFire(duel)

const FIRE: Order = { kind: 'fire-at-will', ships: [0] }

/** Those that are asked for, and those that are shown as made. The app rolls each, so every reader meets the same dice. */
function rollsTold(before: Battle, given: Order, seenBy?: number) {
  const asked = []
  for (let order = given; ;) {
    const next = nextRollToAsk(before, order, coreRules, seenBy)
    if (!next.wanted) {
      const told = [...asked, ...next.rolls].map(({ heading, label, needs }) => [heading, label, needs])
      return [...new Set(told.map((words) => words.filter(Boolean).join(': ')))]
    }
    asked.push(next.wanted)
    order = { ...next.order, rolls: [...(next.order.rolls ?? []), null] }
  }
}

test('the GM is asked for every roll, and told whose it is and what it needs', () => {
  expect(rollsTold(duel, END)).toEqual(['Blue 1: Initiative', 'Red 1: Initiative'])
  expect(rollsTold(battle, FIRE)).toEqual(
    expect.arrayContaining(['Blue 1’s particle beam at Red 1: Damage', 'A hit on Red 1: Slot']),
  )
  expect(rollsTold(battle, END)).toContainEqual(
    expect.stringMatching(/^Red 1: HT, to stay in action: \d+ or less$/),
  )
})

test('the players roll their damage, but no die that tells what it did to a contact', () => {
  expect(rollsTold(duel, END, 0)).toEqual(['Blue 1: Initiative'])
  expect(rollsTold(battle, FIRE, 0)).toContain('Blue 1’s particle beam at Contact 1: Damage')
  expect(rollsTold(battle, FIRE, 0).filter((told) => !told.endsWith('Damage'))).toEqual([])
  expect(rollsTold(battle, END, 0)).toEqual([])
})

test('the players roll for their own hull, but not for the shot that hits it', () => {
  expect(rollsTold(battle, FIRE, 1)).toEqual(['A hit on Red 1: Slot'])
  expect(rollsTold(battle, END, 1)).toContainEqual(expect.stringMatching(/^Red 1: HT/))
})

test('through a whole battle, each roll of the players is for a ship of theirs and names no other', () => {
  const terms = { toHit: 'brackets', options: { scatteredHits: true } } as const
  const { states, orders } = fought(setupOf([[kestrel], [kestrel, gnat, gnat]], terms))
  const told = orders.flatMap((order, place) => rollsTold(states[place]!, order, 0))

  expect(told).toContainEqual(expect.stringMatching(/^Blue 1’s .+ at Contact .+: To hit: \d+ or more$/))
  expect(told.filter((words) => !/^(A hit on )?Blue 1/.test(words) || /Red|Gnat/.test(words))).toEqual([])
})
