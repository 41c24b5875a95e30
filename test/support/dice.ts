import { playWith, seedDice, type Dice } from '@shared/dice-source'
import { expect } from 'vitest'
import { valueOf } from './ships'

/** Plays a step on these very rolls, and holds it to using all of them and no more. */
export function rolling<T>(totals: number[], step: (dice: Dice) => T): T {
  const { rolls, outcome } = valueOf(playWith(step, seedDice(0), totals, 'ask'))
  if ('wanted' in outcome) throw new Error(`One more roll is wanted: ${outcome.wanted.label}`)
  expect(rolls.map(({ total }) => total)).toEqual(totals)
  return outcome.value
}
