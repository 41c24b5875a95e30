import { assess, isLegal } from '@shared/design/assessment'
import type { Design } from '@shared/design/design'
import { buildEncounter } from '@shared/encounter/builder/build-encounter'
import type { EncounterOrder } from '@shared/encounter/builder/order'
import { DIFFICULTIES, DIFFICULTY_IDS } from '@shared/encounter/difficulty'
import { withStart } from '@shared/encounter/edits'
import { forceOf, newEncounter, sideOf, type Encounter } from '@shared/encounter/encounter'
import { FOES } from '@shared/encounter/foes'
import { naviesOf } from '@shared/generator/navies'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { coreRules } from '@shared/rules/core'
import { tallyOf } from '@shared/simulation/tally'
import { describe, expect, test } from 'vitest'
import { stock } from '../../support/captains'
import { matchupFor } from '../../support/encounters'
import { fleetOf, withLosses } from '../../support/fleets'
import { kestrel, tramp, valueOf } from '../../support/ships'

const alone = (design: Design) => newEncounter([forceOf(fleetOf([design, 1]))])
const ordered = (encounter: Encounter, more: Partial<EncounterOrder> = {}) =>
  buildEncounter({ encounter, campaign: NO_CAMPAIGN, difficulty: 'even', seed: 1, ...more })
const built = (...order: Parameters<typeof ordered>) => valueOf(ordered(...order)).encounter
const enemyOf = ({ sides }: Encounter) => sides[1]!.forces[0]!.fleet
const unarmed = stock('Broadacre')
const adrift = newEncounter([
  forceOf(withLosses(fleetOf([tramp, 1]), 1, { systems: { 'rear-2': 'destroyed' } })),
])

describe.each([
  ['an armed freighter', tramp],
  ['an unarmed one', unarmed],
])('for %s', (_, design) => {
  test.each(DIFFICULTY_IDS)(
    'an encounter that is %s is in its band on fresh dice, with a legal enemy',
    (difficulty) => {
      const encounter = built(alone(design), { difficulty })
      const chance = tallyOf(matchupFor(encounter, 424_242), 0, 300).outcomes.get(0)! / 300

      expect(chance).toBeGreaterThanOrEqual(DIFFICULTIES[difficulty].least)
      expect(chance).toBeLessThanOrEqual(DIFFICULTIES[difficulty].most)
      expect(
        Object.values(enemyOf(encounter).designs).map((each) => isLegal(assess(each, coreRules))),
      ).toEqual([true])
    },
  )
})

describe('an order', () => {
  const first = built(alone(tramp), { objective: 'protect', foe: 'pirates', start: 'head-on' })

  test('gets the objective, foe and start that it names, and a merchant to protect', () => {
    expect(first).toMatchObject({ name: FOES.pirates.title, start: { kind: 'head-on' } })
    expect(first.sides[0]).toMatchObject({ objective: 'protect', forces: [{}, { isSuggested: true }] })
  })

  test('gives the same again for the same seed, and drops the merchant when it is not wanted', () => {
    const again = () => built(first, { objective: 'hold-out', seed: 2 })

    expect(again()).toEqual(again())
    expect(again().sides[0]!.forces).toHaveLength(1)
  })

  test('keeps the GM’s own words, and replaces only those of another foe', () => {
    const next = built({ ...first, briefing: 'Mine.' }, { foe: 'customs', objective: 'hold-out' })

    expect(next).toMatchObject({ name: FOES.customs.title, briefing: 'Mine.', gmNotes: FOES.customs.gmNotes })
  })

  test('can lock the enemy, or the start', () => {
    const ambush = { ...withStart(first, 'ambush'), start: { kind: 'ambush', apartHexes: 7 } } as const
    const locked = built(ambush, { keepsStart: true, objective: 'hold-out' })

    expect(enemyOf(built(first, { keepsEnemy: true, objective: 'protect', seed: 3 }))).toBe(enemyOf(first))
    expect([locked.start, locked.sides[0]!.surprised]).toEqual([ambush.start, true])
  })

  test('keeps a third side', () => {
    const bystander = sideOf([forceOf(fleetOf([unarmed, 1]))])

    expect(
      built({ ...first, sides: [...first.sides, bystander] }, { objective: 'hold-out' }).sides[2],
    ).toEqual(bystander)
  })

  test('for a navy gets one of the campaign’s', () => {
    const { faction, ships } = enemyOf(built(alone(kestrel), { foe: 'navy' }))

    expect(naviesOf(NO_CAMPAIGN).map(({ name }) => name)).toContain(faction)
    expect(ships.length).toBeGreaterThan(0)
  })

  test('that cannot be met gets a plain answer', () => {
    expect(ordered(alone(unarmed), { objective: 'destroy' })).toMatchObject({
      message:
        'Test has no working weapon, so it can destroy nothing. It could escape, get past or hold out.',
    })
    expect(ordered(adrift, { objective: 'escape' })).toMatchObject({
      message: 'Test has no working drive, so it can go nowhere. It could hold out.',
    })
    expect(ordered(newEncounter([]))).toMatchObject({ message: 'The party has no ship that can fight.' })
  })

  test('against a kept enemy that can do no harm gives the nearest, and says that it is not in the band', () => {
    const harmless = newEncounter([forceOf(fleetOf([tramp, 1]))], [forceOf(fleetOf([unarmed, 1]))])

    expect(valueOf(ordered(harmless, { keepsEnemy: true, objective: 'hold-out' }))).toMatchObject({
      chance: 1,
      isInBand: false,
    })
  })
})
