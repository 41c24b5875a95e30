// Choices by merit, by chance, or by some of each.
import type { Dice } from '../dice-source'

export const MAX_SEED = 2 ** 32 - 1
/** A seed that nobody asked for is below this, to be easy to note down. */
export const FRESH_SEEDS = 100_000

const GRAIN = 10_000

export function randomBetween(least: number, most: number, dice: Dice): number {
  return least + ((most - least) * dice.roll(1, GRAIN, 'Generator')) / GRAIN
}

export function anySeed(dice: Dice): number {
  return dice.roll(1, FRESH_SEEDS, 'Generator')
}

/** Highest first. Each is scored once, so a score may be rolled. */
export function ranked<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item)
}

export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  return ranked(items, scoreOf)[0]
}

/** Those that are favoured, or all if none is. */
export function favouring<T>(items: readonly T[], isFavoured: (item: T) => boolean): readonly T[] {
  return items.some(isFavoured) ? items.filter(isFavoured) : items
}

export function shuffled<T>(items: readonly T[], dice: Dice): T[] {
  return ranked(items, () => randomBetween(0, 1, dice))
}

export function anyOf<T>(items: readonly T[], dice: Dice): T | undefined {
  return shuffled(items, dice)[0]
}

export function repeated<T>(item: T, count: number): T[] {
  return Array.from({ length: count }, () => item)
}
