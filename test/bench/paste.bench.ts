import { test } from '@playwright/test'
import { readPosts } from '@shared/formats/posted/reading'
import { coreRules } from '@shared/rules/core'
import { postedShips } from '../support/posts'
import { valueOf } from '../support/ships'
import { report } from './support/measure'

test('reading posts', async () => {
  for (const [ships, atMost] of [[100, 1000], [400]] as const) {
    const text = postedShips(ships)
    const start = performance.now()
    const { length } = valueOf(readPosts(text, coreRules))
    await report({
      name: `A paste of ${length} ships read`,
      value: performance.now() - start,
      unit: 'ms',
      atMost,
    })
  }
})
