import { assess } from '@shared/design/assessment'
import { parseDesign, writeDesign } from '@shared/formats/ship-file'
import { slotLine } from '@shared/formats/slot-lines'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { designWith, valueOf } from '../../support/ships'

const NAME = 'Hyperdrive Mk II'

test('a system that the catalogue lacks keeps its capitals through a file, and an id needs none', () => {
  const opened = valueOf(parseDesign(writeDesign(designWith({ 'rear-1': NAME, 'rear-2': 'Fuel-Tank' }))))
  const ship = assess(opened, coreRules)

  expect([slotLine(ship, 'rear-1')!.name, slotLine(ship, 'rear-2')!.name]).toEqual([NAME, 'Fuel tank'])
})
