import { createSelection } from '@renderer/features/battle/selection'
import { createTimeline } from '@renderer/features/battle/timeline'
import { withOrders } from '@shared/battle/undo'
import type { BattleRecord } from '@shared/battle/record'
import { replay } from '@shared/battle/replay'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { shallowRef } from 'vue'
import { battleWith, END, refusalOf } from '../support/battles'
import { gnat, kestrel, valueOf } from '../support/ships'
import { TODAY } from '../support/stored-battles'

test('a flight stays the target when the craft that stood for it is lost', () => {
  const start = battleWith([[kestrel], [kestrel, gnat, gnat]], [{}, {}, { position: [30, 0, 0] }])
  const record = shallowRef<BattleRecord>({ name: '', setup: start.setup, orders: [], campaign: NO_CAMPAIGN })
  const selection = createSelection(
    createTimeline(record, valueOf(replay(record.value, coreRules)), TODAY),
    () => true,
  )
  selection.select(0)
  selection.aimAt(2)

  record.value = withOrders(record.value, [{ kind: 'overrule', ship: 2, change: { fate: 'destroyed' } }])

  expect(selection.target?.id).toBe(3)
})

test('until fire opens, a ship that poses as a friend is neutral and no target, and there is no objective', () => {
  const { setup } = battleWith([[kestrel], [kestrel]], [{ position: [0, 0, 0] }, { position: [3, 0, 0] }])
  const sides = [
    { ...setup.sides[0]!, surprised: true, objective: { kind: 'escape' } as const },
    { ...setup.sides[1]!, isDisguised: true },
  ]
  const record = shallowRef<BattleRecord>({
    name: '',
    setup: { ...setup, sides },
    orders: [END],
    campaign: NO_CAMPAIGN,
  })
  const timeline = createTimeline(record, valueOf(replay(record.value, coreRules)), TODAY, shallowRef(0))
  const selection = createSelection(timeline, () => true)
  const shown = () => {
    const [own, others] = timeline.scene.setup.sides
    return [selection.target?.id, others!.colour, own!.objective?.kind]
  }
  expect(shown()).toEqual([undefined, '#8a93a3', undefined])
  expect(refusalOf(timeline.trueScene, { kind: 'coast', ships: [0] })?.message).toBe(
    'Blue 1 is taken by surprise, and coasts this round.',
  )

  record.value = withOrders(record.value, [END])

  expect(shown()).toEqual([1, '#e5604d', 'escape'])
})
