import { expect, test } from 'vitest'
import { assess } from '@shared/design/assessment'
import { parseBackup, readRecord } from '@shared/formats/backup-file'
import { rulesOf } from '@shared/rules/campaign-rules'
import { coreRules } from '@shared/rules/core'
import { fixtureText, valueOf } from '../../support/ships'

const stored = valueOf(parseBackup(fixtureText('played/played.backup.json'))).records.map((json) =>
  valueOf(readRecord(json)),
)
const recordsOf = (kind) => stored.filter(({ collection }) => collection === kind).map(({ record }) => record)
const named = (kind, name) => recordsOf(kind).find(({ value }) => value.name === name).value

test('promise 7: version 1 ships keep their figures, under house rules that change table cells too', () => {
  const rules = { core: coreRules, altered: rulesOf(named('campaigns', 'Altered Tables')) }
  const figures = recordsOf('designs').flatMap(({ value }) =>
    Object.entries(rules).map(([under, each]) => {
      const { cost, hp, ht, armour, accelerationG, deltaVKms, crew } = assess(value, each)
      return [
        `${value.name}, ${under}`,
        {
          ...Object.fromEntries(
            Object.entries({ cost, hp, ht, accelerationG, deltaVKms, crew }).map(([key, figure]) => [
              key,
              figure?.value ?? null,
            ]),
          ),
          cdr: Object.values(armour).map((section) => section.points.value),
        },
      ]
    }),
  )
  expect(Object.fromEntries(figures)).toEqual(JSON.parse(fixtureText('played/ship-figures.json')))
})

test('promise 7: a damaged version 1 fleet keeps its losses', () => {
  expect(named('fleets', 'Harbour Watch, mauled').ships[1].condition).toEqual({
    hpLost: 90,
    screenLost: 0,
    armourLost: { front: 12 },
    systems: { 'front-4': 'disabled', 'rear-2': 'destroyed' },
    fuelUsed: { hydrogen: 0.4 },
    shotsFired: { 'front-3/0': 150 },
    packsUsed: [6, 1],
    powerOrder: ['front-3'],
  })
})
