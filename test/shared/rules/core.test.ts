import { coreRules } from '@shared/rules/core'
import { rules } from '@shared/rules/schemas/rules'
import { expect, test } from 'vitest'

test('the rule data is just what its schemas ask for', () => {
  expect(rules.parse(coreRules)).toEqual(coreRules)
})

test('every id that the rule data mentions exists', () => {
  const { systems, features, fuels, construction, presets } = coreRules
  const engines = [...systems.values()].filter((system) => system.kind === 'engine')
  const missing = (ids: (string | undefined)[], table: { has(id: string): boolean }) =>
    ids.filter((id) => id && !table.has(id))

  expect([
    ...missing(
      [...engines, ...construction.engineOptions].map(({ fuel }) => fuel),
      fuels,
    ),
    ...missing(
      engines.flatMap(({ options }) => options),
      new Set(construction.engineOptions.map(({ id }) => id)),
    ),
    ...missing(
      [...features.values()].flatMap(({ needs, excludes }) => [needs, excludes]),
      features,
    ),
    ...missing(
      [
        ...Object.values(construction.preferred).flat(),
        ...[...presets.values()].flatMap(({ notOffered }) => notOffered),
      ],
      systems,
    ),
  ]).toEqual([])
})
