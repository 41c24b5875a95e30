import { createSelection } from '@renderer/features/battle/selection'
import { createTimeline } from '@renderer/features/battle/timeline'
import { withOrders } from '@shared/battle/undo'
import type { BattleRecord } from '@shared/battle/record'
import { replay } from '@shared/battle/replay'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { shallowRef } from 'vue'
import { battleWith } from '../support/battles'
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
