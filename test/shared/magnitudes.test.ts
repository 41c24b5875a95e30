import { formatAnySize, formatDistance } from '@shared/magnitudes'
import { parseNumber } from '@shared/quantities'
import { AU_KM, KM_PER } from '@shared/units'
import { expect, test } from 'vitest'
import { valueOf } from '../support/ships'

test.each([
  [0, '0'],
  [2462, '2,462'],
  [2.25e22, '2.25 × 10²²'],
  [-4.2e-8, '−4.2 × 10⁻⁸'],
])('%d is written %s, and can be typed back', (value, text) => {
  expect(formatAnySize(value)).toBe(text)
  if (value < 1e21) expect(valueOf(parseNumber(text))).toBe(value)
})

test('F1: a distance is told in km, AU or light years, whichever suits it', () => {
  expect([400_000, 1.5 * AU_KM, 4.37 * KM_PER.ly].map(formatDistance)).toEqual([
    '400,000 km',
    '1.5 AU',
    '4.37 ly',
  ])
})
