import { test } from '@playwright/test'
import { timeRounds } from './support/battle-rounds'
import { percentile, report } from './support/measure'

test('a round of 100 ships', async () => {
  const times = [1, 2, 3, 4, 5, 6, 7, 8].flatMap(timeRounds)

  await report({
    name: 'A round of 100 ships, 95th percentile',
    value: percentile(times, 0.95),
    unit: 'ms',
    atMost: 50,
  })
})
