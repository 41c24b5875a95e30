import { coreRules } from '@shared/rules/core'
import { presets } from '@shared/rules/presets'
import { preset } from '@shared/rules/schemas/preset'
import { rules } from '@shared/rules/schemas/rules'
import { expect, test } from 'vitest'

test('the rule data is just what its schemas ask for', () => {
  expect(rules.parse(coreRules)).toEqual(coreRules)
  for (const row of presets.values()) expect(preset.parse(row)).toEqual(row)
})

test('every id that the rule data mentions exists', () => {
  const { systems, features, fuels, construction } = coreRules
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
