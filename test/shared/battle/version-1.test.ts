import type { BattleRecord } from '@shared/battle/record'
import { givenAgain, takenBack } from '@shared/battle/undo'
import { withVersion1State } from '@shared/battle/version-1'
import { parseBackup, readRecord } from '@shared/formats/backup-file'
import { stockDesigns } from '@shared/formats/stock-ships'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { rulesOf } from '@shared/rules/campaign-rules'
import { coreRules } from '@shared/rules/core'
import { withVersion1Figures } from '@shared/rules/version-1-figures'
import { describe, expect, test } from 'vitest'
import { setupOf } from '../../support/battles'
import { fixtureText, kestrel, valueOf } from '../../support/ships'
import { altered, changed, onShow, playedOn, reopened, stateOf } from '../../support/stored-battles'

const battles = valueOf(parseBackup(fixtureText('played/played.backup.json')))
  .records.map((json) => valueOf(readRecord(json)))
  .flatMap(({ collection, record }) => (collection === 'battles' ? [record.value as BattleRecord] : []))

describe.each(Object.entries(JSON.parse(fixtureText('played/battles-as-left.json'))))(
  'promise 7: the version 1 battle “%s”',
  (name, asLeft) => {
    const record = battles.find((battle) => battle.name === name)!

    test.each([
      ['today’s data', coreRules, 0],
      ['altered data', altered(coreRules), record.orders.length],
    ])('opens as it was left under %s, and plays to an end', (_, core, firstReplayed) => {
      const opened = reopened(valueOf(withVersion1State(record, core)), rulesOf(record.campaign, core))

      const { round, phase, ending, salvos, ships } = stateOf(opened)
      expect({
        round,
        phase,
        ending,
        logLength: onShow(opened).log.length,
        salvos: salvos.length,
        ships: ships.map(({ fate, condition, motion }) => ({ fate, condition, position: motion.position })),
      }).toEqual(asLeft)
      expect(opened.history).toMatchObject({ first: firstReplayed, stoppedBy: null })
      expect(stateOf(playedOn(opened)).phase).toBe('over')
    })
  },
)

test('version 1’s figures undo a change to today’s data, and keep a field that it never had', () => {
  const later = altered(coreRules)
  Object.assign(later.battle, { boardingRounds: 3 })

  const old = withVersion1Figures(coreRules)

  expect(withVersion1Figures(later)).toEqual({ ...old, battle: { ...old.battle, boardingRounds: 3 } })
})

test('B17: a version 1 battle shows the score that it had, without ordnance, and keeps its undo', () => {
  const gannet = stockDesigns.find(({ name }) => name === 'Gannet')!
  const record: BattleRecord = {
    name: 'Ceres',
    setup: setupOf([[kestrel], [gannet]]),
    orders: [{ kind: 'surrender', ships: [1] }],
    campaign: NO_CAMPAIGN,
  }
  const blueScore = (battle) => onShow(battle).report[0].score.value / coreRules.battle.victory.captured

  const opened = reopened(valueOf(withVersion1State(record, coreRules)), coreRules)

  expect([opened.history.first, blueScore(opened)]).toEqual([0, 274_750_000])
  expect(blueScore(changed(changed(opened, takenBack), givenAgain))).toBe(282_950_000)
})
