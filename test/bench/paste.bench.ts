import { test } from '@playwright/test'
import { MAX_POST_CHARACTERS } from '@shared/formats/text-import/split-posts'
import { readPosts } from '@shared/formats/text-import/read-post'
import { coreRules } from '@shared/rules/core'
import { hauler, postedShips } from '../support/posts'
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

test('reading the largest paste of the longest lines', async () => {
  const line = `${'3 x Fuel tank, '.repeat(266)}\n`
  const ship = hauler({ after: 'Cost: $9M\n' })
  const text = ship + line.repeat(Math.floor((MAX_POST_CHARACTERS - ship.length) / line.length))
  const start = performance.now()
  valueOf(readPosts(text, coreRules))
  await report({
    name: 'A 1 MB paste of 4,000-character lists read',
    value: performance.now() - start,
    unit: 'ms',
    atMost: 10_000,
  })
})
