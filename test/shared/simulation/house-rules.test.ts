import { setUp } from '@shared/battle/forces'
import { rulesOf } from '@shared/rules/campaign-rules'
import { MOVEMENTS, type Movement } from '@shared/rules/options'
import { fight } from '@shared/simulation/trial'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fleetOf } from '../../support/battles'
import { wildCampaign } from '../../support/campaigns'
import { gnat, kestrel } from '../../support/ships'

const forces = ['Blue', 'Red'].map((name) => ({
  contingents: [{ fleetId: name, fleet: fleetOf(name, [kestrel, gnat, gnat]) }],
}))

test.each(Object.keys(MOVEMENTS) as Movement[])(
  'whatever house rules pass the checks, a battle under %s movement is fought out in finite figures',
  (movement) => {
    fc.assert(
      fc.property(wildCampaign, (wild) => {
        const rules = rulesOf({ ...wild, figures: { ...wild.figures, 'battle.mostRounds': 5 } })
        const battle = fight(setUp(forces, { movement, seed: 1 }, rules), ['close', 'stand-off'], rules)
        const numbers: number[] = []
        JSON.stringify(battle, (_, value) => (typeof value === 'number' && numbers.push(value), value))

        expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([])
      }),
      { numRuns: 4, endOnFailure: true },
    )
  },
)
