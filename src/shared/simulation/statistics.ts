import { exact, sum } from '../figure'
import { formatNumber } from '../words'
import type { Counts } from './tally'

/** Standard deviations that hold 95% of a normal distribution. */
const Z = 1.959964

export interface Chance {
  readonly count: number
  readonly share: number
  /** The 95% confidence interval. */
  readonly low: number
  readonly high: number
}

/** Wilson's interval, which stays honest when nearly all runs, or none, go one way. */
export function chanceIn(count: number, runs: number): Chance {
  const centre = (count + Z ** 2 / 2) / (runs + Z ** 2)
  const half = (Z * Math.sqrt((count * (runs - count)) / runs + Z ** 2 / 4)) / (runs + Z ** 2)
  return {
    count,
    share: count / runs,
    low: count === 0 ? 0 : centre - half,
    high: count === runs ? 1 : centre + half,
  }
}

export interface Distribution {
  readonly mean: number
  /** Eight runs in ten, or more, lie from `low` to `high`. */
  readonly low: number
  readonly median: number
  readonly high: number
  /** The share of runs at each whole value from 0 to the greatest. */
  readonly shares: readonly number[]
}

export function distributionOf(counts: Counts<number>): Distribution {
  const runs = sum([...counts.values()])
  const byValue = Array.from({ length: Math.max(...counts.keys()) + 1 }, (_, value) => counts.get(value) ?? 0)
  function atTenth(tenth: number): number {
    let below = 0
    return byValue.findIndex((count) => (below += count) * 10 >= tenth * runs)
  }
  return {
    mean: sum(byValue.map((count, value) => count * value)) / runs,
    low: atTenth(1),
    median: atTenth(5),
    high: atTenth(9),
    shares: byValue.map((count) => count / runs),
  }
}

/** Halves go to the even number, so that a chance and its opposite add up to 100. */
const WHOLE_PERCENT = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 0, roundingMode: 'halfEven' })

/** To a whole percent, but never 0% or 100% for what merely comes close. */
export function formatChance(share: number): string {
  if (share > 0 && share < 0.005) return '<1%'
  return share < 1 && share >= 0.995 ? '>99%' : `${WHOLE_PERCENT.format(exact(share * 100))}%`
}

/** No finer than sampling can bear: "<0.1", "5.2", "6,956". */
export function formatMean(mean: number): string {
  return mean > 0 && mean < 0.05 ? '<0.1' : formatNumber(mean < 1 ? Number(mean.toFixed(1)) : mean, 2)
}

/** Rounded outwards: "45–52%". */
export function formatInterval({ low, high }: Chance): string {
  return `${Math.floor(low * 100)}–${Math.ceil(high * 100)}%`
}

/** "mostly 3 to 5", or "mostly 3". */
export function describeUsualRange({ low, high }: { readonly low: number; readonly high: number }): string {
  return `mostly ${low === high ? low : `${low} to ${high}`}`
}
