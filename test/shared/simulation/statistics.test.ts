import { expect, test } from 'vitest'
import {
  chanceIn,
  distributionOf,
  formatChance,
  formatInterval,
  formatMean,
} from '@shared/simulation/statistics'

test('a chance comes with Wilson’s 95% interval', () => {
  expect(chanceIn(50, 100)).toEqual({
    count: 50,
    share: 0.5,
    low: expect.closeTo(0.4038, 4),
    high: expect.closeTo(0.5962, 4),
  })
  expect(chanceIn(0, 20)).toMatchObject({ low: 0, high: expect.closeTo(0.1611, 4) })
  expect(formatInterval(chanceIn(1000, 1000))).toBe('99–100%')
})

test('a rare thing is never shown as impossible, nor a likely one as certain', () => {
  expect([0, 0.001, 0.256, 0.999, 1].map(formatChance)).toEqual(['0%', '<1%', '26%', '>99%', '100%'])
})

test('a spread gives its mean, its median and the range of eight runs in ten', () => {
  const counts = new Map([
    [4, 1],
    [0, 1],
    [2, 18],
  ])
  expect(distributionOf(counts)).toEqual({
    mean: 2,
    low: 2,
    median: 2,
    high: 2,
    shares: [0.05, 0, 0.9, 0, 0.05],
  })
})

test('a mean is no finer than the runs can bear', () => {
  expect([0, 0.002, 0.34, 5.24, 6956.3].map(formatMean)).toEqual(['0', '<0.1', '0.3', '5.2', '6,956'])
})

test('a chance and its opposite are shown as adding up to 100', () => {
  const percentOf = (count: number) => parseInt(formatChance(count / 1000))

  expect([515, 525, 55, 285].map((count) => percentOf(count) + percentOf(1000 - count))).toEqual([
    100, 100, 100, 100,
  ])
})
