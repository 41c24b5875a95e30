import { counted, formatDuration, formatMoney, formatNumber, inSentence } from '@shared/words'
import { expect, test } from 'vitest'

test('money is told as players say it', () => {
  expect([0, 950, 200_000, 1_286_000, 337_750_000, 999_999_900, 8.7e9, -5e6].map(formatMoney)).toEqual([
    '$0',
    '$950',
    '$200K',
    '$1.286M',
    '$337.75M',
    '$1B',
    '$8.7B',
    '−$5M',
  ])
})

test('numbers keep three figures, and all their whole units', () => {
  expect([0, 0.00035, 48.28, 2461.6, -1.5].map((value) => formatNumber(value))).toEqual([
    '0',
    '0.00035',
    '48.3',
    '2,462',
    '−1.5',
  ])
})

test('a span of time takes the unit that suits it', () => {
  expect([15, 2461.6, 19_032, 3_101_000, 1e9].map(formatDuration)).toEqual([
    '15 s',
    '41 min',
    '5.3 h',
    '35.9 days',
    '31.7 years',
  ])
})

test('names are counted and lowered as English does', () => {
  expect([counted(2, 'fusion torch'), counted(2, 'battery'), counted(1, 'bay'), counted(3, 'bay')]).toEqual([
    '2 fusion torches',
    '2 batteries',
    '1 bay',
    '3 bays',
  ])
  expect(['Fuel tank', 'HEDM rocket', 'Orion drive'].map(inSentence)).toEqual([
    'fuel tank',
    'HEDM rocket',
    'Orion drive',
  ])
})

test.each(['Hyperdrive Mk II', 'Hyperdrive IV', 'McCoy drive'])(
  '“%s” keeps its capitals in a sentence',
  (name) => {
    expect(inSentence(name)).toBe(name)
  },
)
