import { expect, test } from 'vitest'
import type { Design } from '@shared/design/design'
import { coreRules } from '@shared/rules/core'
import { DIFFICULTIES, playersChance, type Difficulty } from '@shared/simulation/difficulty'
import { orderFleet } from '@shared/generator/fleets'
import { findOpposition, type OppositionOrder, type Searchers } from '@shared/simulation/opposition'
import { createRunner } from '@shared/simulation/runners'
import { tallyOf } from '@shared/simulation/tally'
import { fleetOf, several } from '../../support/battles'
import { stock } from '../../support/captains'
import { kestrel, valueOf } from '../../support/ships'

function against(ships: Design[], order: Partial<OppositionOrder> = {}, searchers: Partial<Searchers> = {}) {
  return findOpposition(
    {
      players: fleetOf('Players', ships),
      difficulty: 'even',
      doctrines: ['close', 'close'],
      role: 'warship',
      from: { tl: 10, superscience: true },
      seed: 1,
      ...order,
    },
    coreRules,
    { runners: [createRunner()], orderFleet: async (...args) => orderFleet(...args), ...searchers },
  )
}

test.each(Object.keys(DIFFICULTIES) as Difficulty[])(
  'an opposition ordered %s is so on dice that nobody has seen',
  async (difficulty) => {
    const { isInBand, matchup } = valueOf(await against(several(2, kestrel), { difficulty }))
    const chance = playersChance(tallyOf({ ...matchup, setup: { ...matchup.setup, seed: 99 } }, 0, 200))
    expect(isInBand).toBe(true)
    expect(chance).toBeGreaterThan(DIFFICULTIES[difficulty].least - 0.07)
    expect(chance).toBeLessThan(DIFFICULTIES[difficulty].most + 0.07)
  },
)

test('the odds shown come from a seed that the search never used, and not from the number of workers', async () => {
  const [seeds, runner] = [[] as number[], createRunner()]
  const watched = {
    ...runner,
    load: (matchup: Parameters<typeof runner.load>[0]) => (
      seeds.push(matchup.setup.seed),
      runner.load(matchup)
    ),
  }
  const order = { from: { library: [{ design: kestrel }] } }
  const { matchup, odds } = valueOf(await against([kestrel], order, { runners: [watched, createRunner()] }))

  expect(seeds.length).toBeGreaterThan(1)
  expect(seeds.indexOf(matchup.setup.seed)).toBe(seeds.length - 1)
  expect(valueOf(await against([kestrel], order)).odds).toEqual(odds)
})

test('when nothing suits, the nearest fleet is marked as outside the band', async () => {
  const from = { library: [{ design: stock('Adamant') }] }
  expect(valueOf(await against([kestrel], { from }))).toMatchObject({ isInBand: false, chance: 0 })
})

test('an empty or unarmed fleet gets a plain answer', async () => {
  for (const ships of [[], [stock('Broadacre')]])
    expect(await against(ships)).toMatchObject({
      message: 'Players has no active ship with a weapon, so it can win no fight.',
    })
})

test('a search stops when it is cancelled', async () => {
  const [controller, heard] = [new AbortController(), [] as string[]]
  const onProgress: Searchers['onProgress'] = ({ words }) => heard.push(words) && controller.abort()
  expect(await against([kestrel], {}, { signal: controller.signal, onProgress })).toMatchObject({
    code: 'cancelled',
  })
  expect(heard).toEqual(['Trying fleet 1'])
})
