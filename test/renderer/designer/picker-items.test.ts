import { pickerItems } from '@renderer/features/designer/slot/picker-items'
import { expect, test } from 'vitest'
import { shipWith } from '../../support/ships'

test.each([
  ['missile', 'battery-major', 'missile'],
  ['medium missile', 'battery-medium', 'missile'],
  ['spinal', 'battery-spinal', 'laser'],
  ['battery', 'battery-major', 'laser'],
  ['nanocomposite armor', 'armour-nanocomposite', undefined],
])('“%s” and Enter fits %s with %s', (query, system, weapon) => {
  const { part } = pickerItems(query, 'front-2', shipWith({}))[0]!

  expect([part.system, part.weapons?.[0]?.type]).toEqual([system, weapon])
})
