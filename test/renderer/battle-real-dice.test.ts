import { expect, test } from 'vitest'
import { nextRollToAsk } from '@renderer/features/battle/real-dice'
import { withNamesKnownTo } from '@shared/battle/known-scene'
import { assess } from '@shared/design/assessment'
import { FRESH } from '@shared/ship/condition'
import { coreRules } from '@shared/rules/core'
import { battleWith, END, look, toFire } from '../support/battles'
import { drover, kestrel } from '../support/ships'

const battle = toFire(
  battleWith(
    [[kestrel], [drover]],
    [
      { position: [0, 0, 0] },
      { position: [1, 0, 0], condition: { ...FRESH, hpLost: assess(drover, coreRules).hp.value } },
    ],
  ),
)

const FIRE = { kind: 'fire-at-will', side: 0 }

/** Those that are asked for, and those that are shown as made. The app rolls each, so every reader meets the same dice. */
function rollsTold(before, given, seenBy?: number) {
  const named = seenBy === undefined ? before : withNamesKnownTo(look(before), seenBy)
  const asked = []
  for (let order = given; ;) {
    const next = nextRollToAsk(before, named, order, coreRules)
    if (!next.wanted) return [...new Set([...asked, ...next.rolls].map(({ label }) => label))]
    asked.push(next.wanted)
    order = { ...next.order, rolls: [...(next.order.rolls ?? []), null] }
  }
}

test('the players roll their damage, but no die that tells what it did to a contact', () => {
  expect(rollsTold(battle, FIRE)).toEqual(['Damage', 'Slot'])
  expect(rollsTold(battle, FIRE, 0)).toEqual(['Damage'])

  expect(rollsTold(battle, END)).toContainEqual(expect.stringMatching(/^HT/))
  expect(rollsTold(battle, END, 0)).not.toContainEqual(expect.stringMatching(/^HT/))
})
