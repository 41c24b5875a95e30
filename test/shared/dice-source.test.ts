import { formatDice, totalsOfDice } from '@shared/dice'
import { diceFrom, playWith, seedDice, type Dice } from '@shared/dice-source'
import { expect, test } from 'vitest'
import { valueOf } from '../support/ships'

const twenty = (dice: Dice) => Array.from({ length: 20 }, () => dice.roll(3, 6, 'Damage'))
const attack = (dice: Dice) => (dice.roll(1, 20, 'To hit') >= 8 ? dice.roll(3, 6, 'Damage') : 0)

test('dice saved as JSON go on to roll what they would have rolled', () => {
  const dice = diceFrom(seedDice(7))
  twenty(dice)
  const saved = JSON.stringify(dice.state())
  expect(twenty(diceFrom(JSON.parse(saved)))).toEqual(twenty(dice))
})

test.each([
  ['seeds', (n: number) => seedDice(n)],
  ['streams', (n: number) => seedDice(1, n)],
])('the first rolls of neighbouring %s are as fair as any', (_, stateOf) => {
  const firsts = Array.from({ length: 6000 }, (_, n) => diceFrom(stateOf(n)).roll(2, 6, 'Test'))
  const chiSquared = totalsOfDice(2).reduce(
    (total, { value, chance }) =>
      total + (firsts.filter((roll) => roll === value).length - 6000 * chance) ** 2 / (6000 * chance),
    0,
  )
  // Fair dice stay under this 999 times in 1,000.
  expect(chiSquared).toBeLessThan(29.6)
})

test('real dice are asked for one roll at a time, by name', () => {
  const play = (typed: number[]) => valueOf(playWith(attack, seedDice(1), typed, 'ask')).outcome
  expect(play([])).toEqual({ wanted: { count: 1, sides: 20, label: 'To hit' } })
  expect(play([12])).toEqual({ wanted: { count: 3, sides: 6, label: 'Damage' } })
  expect(play([12, 11])).toEqual({ value: 11, state: seedDice(1) })
  expect(play([2])).toMatchObject({ value: 0 })
})

test('a roll left to the app comes from the seed, and is recorded', () => {
  const total = diceFrom(seedDice(1)).roll(3, 6, 'Damage')
  expect(valueOf(playWith(attack, seedDice(1), [12, null], 'ask')).rolls[1]).toEqual({
    count: 3,
    sides: 6,
    label: 'Damage',
    total,
  })
})

test.each([2, 19, 7.5])('%d typed for 3d is refused', (total) => {
  expect(playWith(attack, seedDice(1), [12, total])).toMatchObject({
    message: 'Damage: 3d gives a whole number from 3 to 18.',
  })
})

test('the chances of 3d are the familiar ones', () => {
  expect(totalsOfDice(3).map(({ chance }) => Math.round(chance * 216))).toEqual([
    1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1,
  ])
  expect([formatDice(3, 6), formatDice(1, 20), formatDice(2, 20)]).toEqual(['3d', 'd20', '2d20'])
})
