import { test } from '@playwright/test'
import type * as Rounds from './support/battle-rounds'
import { bundled } from './support/bundle'
import { percentile, report } from './support/measure'

test('a round of 100 ships', async () => {
  const { timeRounds } = await bundled<typeof Rounds>('test/bench/support/battle-rounds.ts')

  const times = [1, 2, 3, 4, 5, 6, 7, 8].flatMap(timeRounds)

  await report({
    name: 'A round of 100 ships, 95th percentile',
    value: percentile(times, 0.95),
    unit: 'ms',
    atMost: 50,
  })
})
