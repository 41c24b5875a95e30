import { shipNameOf } from '@shared/battle/scene'
import { sampleFightOf } from '@shared/formats/campaign-stock'
import { newCampaign } from '@shared/rules/campaign-edits'
import { presets } from '@shared/rules/presets'
import { both, matchupOf, ordersOfRun, setupOfRun } from '@shared/simulation/matchup'
import { describe, expect, test } from 'vitest'
import { presetRules } from '../../../support/cards'
import { valueOf } from '../../../support/ships'
import { historyOf, sentencesOf, storiesOf } from '../../../support/stories'

function sampleFight(preset: string, run: number) {
  const { fleets } = sampleFightOf(newCampaign('Test', presets.get(preset)!))
  const sides = both((side) => ({ fleet: fleets[side]!, doctrine: 'close' as const }))
  const matchup = valueOf(matchupOf(sides, 1, presetRules(preset)))
  return historyOf({ setup: setupOfRun(matchup, run) }, ordersOfRun(matchup, run), matchup.rules)
}

describe.each([
  ['transhuman-space', 0],
  ['transhuman-space', 1],
  ['robotech', 0],
])('in the sample fight of %s, run %d', (preset, run) => {
  const history = sampleFight(preset, run)

  test('a ship is destroyed after its shots and the hits on it, and before its wreck is passed', () => {
    const rounds = storiesOf(history).map((story) =>
      story.flatMap((each) => each.lines()).map(({ text }) => text),
    )
    const ends = rounds.flatMap((lines) =>
      lines.flatMap((line, place) => {
        const name = /^(.*) is destroyed\.$/.exec(line)?.[1]
        return name ? { name, earlier: lines.slice(0, place), later: lines.slice(place) } : []
      }),
    )

    expect(ends).not.toEqual([])
    for (const { name, earlier, later } of ends) {
      const deeds = ['fires', 'launches', 'rams', 'takes', 'is shot down'].map((verb) => `${name} ${verb} `)
      expect(later.filter((line) => deeds.some((deed) => line.startsWith(deed)))).toEqual([])
      expect(earlier.filter((line) => line.endsWith(`past the wreck of ${name}.`))).toEqual([])
    }
  })

  test('every ship that is destroyed is named in a sentence that says so', () => {
    const last = history.states.at(-1)!
    const ends = sentencesOf(history).filter((words) => /destroyed|blows? up/.test(words))
    for (const { id } of last.ships.filter(({ fate, flight }) => fate === 'destroyed' && !flight))
      expect(ends.join(' ')).toContain(shipNameOf(last, id))
  })
})
