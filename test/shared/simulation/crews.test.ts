import type { Design } from '@shared/design/design'
import { coreRules } from '@shared/rules/core'
import { withOptions } from '@shared/rules/rules'
import { both, matchupOf } from '@shared/simulation/matchup'
import { tallyOf } from '@shared/simulation/tally'
import { expect, test } from 'vitest'
import { fleetOf } from '../../support/battles'
import { kestrel, tramp, valueOf } from '../../support/ships'

const RUNS = 150
const rules = withOptions(coreRules, { crewRolls: true })
const { green, crack } = rules.gunnery.crewScores

/** The first crew's wins, and half of the draws. */
function scoreOf(design: Design, ...crews: number[]): number {
  const fleet = fleetOf('Fleet', [design])
  const sides = both((side) => ({
    fleet: { ...fleet, ships: fleet.ships.map((ship) => ({ ...ship, crewScore: crews[side]! })) },
    doctrine: 'close' as const,
  }))
  const { outcomes } = tallyOf(valueOf(matchupOf(sides, 1, rules)), 0, RUNS)
  return 0.5 + ((outcomes.get(0) ?? 0) - (outcomes.get(1) ?? 0)) / (2 * RUNS)
}

test.each([kestrel, tramp])(
  'B22: in the $name, a crack crew scores 0.6 to 0.9 against a green one',
  (design) => {
    const score = scoreOf(design, crack, green)

    expect(score).toBeGreaterThan(0.6)
    expect(score).toBeLessThan(0.9)
  },
)

test('B22: equal crews are even', () => {
  expect(Math.abs(scoreOf(kestrel, crack, crack) - 0.5)).toBeLessThan(0.1)
})
