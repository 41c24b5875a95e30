import { usualLevel } from '@shared/design/edits/defaults'
import type { Fleet } from '@shared/fleet/fleet'
import { sum } from '@shared/figure'
import { sampleFightOf } from '@shared/formats/campaign-stock'
import { orderFleet } from '@shared/generator/fleets'
import { newCampaign } from '@shared/rules/campaign-edits'
import { presets } from '@shared/rules/presets'
import { both, matchupOf } from '@shared/simulation/matchup'
import { tallyOf } from '@shared/simulation/tally'
import { describe, expect, test } from 'vitest'
import { presetRules } from '../../support/cards'
import { valueOf } from '../../support/ships'

function tallyUnder(preset: string, fleets: readonly Fleet[], runs: number) {
  const sides = both((side) => ({ fleet: fleets[side]!, doctrine: 'close' as const }))
  return tallyOf(valueOf(matchupOf(sides, 1, presetRules(preset))), 0, runs)
}

const sampleTally = (preset: string, runs: number) =>
  tallyUnder(preset, sampleFightOf(newCampaign('Test', presets.get(preset)!)).fleets, runs)

describe.each([...presets.keys()])('F12: under %s', (preset) => {
  test('a fight between two generated $3B fleets is fought, and does not run out of rounds', () => {
    const rules = presetRules(preset)
    const order = { role: 'warship', budget: 3e9, from: usualLevel(rules.campaign) } as const
    const fleets = both((seed) => valueOf(orderFleet({ ...order, seed }, rules)).fleet)
    const { timedOut, sides } = tallyUnder(preset, fleets, 2)

    expect(timedOut).toBe(0)
    expect(sum(sides.flatMap(({ hpDealt }) => [...hpDealt.values()]))).toBeGreaterThan(0)
  })

  test('either side can win the sample fight', () => {
    const { outcomes } = sampleTally(preset, 12)

    expect([...outcomes.keys()]).toEqual(expect.arrayContaining([0, 1]))
  })
})

test('F12: packs, bombs and rams each do damage in Transhuman Space’s sample fight, and a third of it in all', () => {
  const dealt = sampleTally('transhuman-space', 20).sides.flatMap(({ hpDealt }) => [...hpDealt])
  const by = (weapon: string) => sum(dealt.flatMap(([id, hp]) => (id === weapon ? hp : [])))
  const shares = ['kkmp', 'xlmp', 'ram'].map((weapon) => by(weapon) / sum(dealt.map(([, hp]) => hp)))

  expect(Math.min(...shares)).toBeGreaterThan(0.01)
  expect(sum(shares)).toBeGreaterThan(1 / 3)
})
