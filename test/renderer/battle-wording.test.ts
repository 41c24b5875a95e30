import { expect, test } from 'vitest'
import { formatTenths } from '@renderer/features/battle/wording'

test.each([
  [6.24, '6.2'],
  [0.0304, '0.03'],
  [1e-12, '0'],
  [-1e-12, '0'],
])('a speed of %d reads as %s', (speed, text) => {
  expect(formatTenths(speed)).toBe(text)
})
