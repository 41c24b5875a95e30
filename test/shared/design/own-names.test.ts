import { assess } from '@shared/design/assessment'
import { partAt, SLOTS } from '@shared/design/slots'
import { writeDesign } from '@shared/formats/ship-file'
import { slotLine } from '@shared/presentation/slot-lines'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { hauler, readOne } from '../../support/posts'
import { parseDesign, designWith, valueOf } from '../../support/ships'

const NAME = 'Hyperdrive Mk II'

test('a system that the catalogue lacks keeps its capitals through a file, and an id needs none', () => {
  const opened = valueOf(parseDesign(writeDesign(designWith({ 'rear-1': NAME, 'rear-2': 'Fuel-Tank' }))))
  const ship = assess(opened, coreRules)

  expect([slotLine(ship, 'rear-1')!.name, slotLine(ship, 'rear-2')!.name]).toEqual([NAME, 'Fuel tank'])
})

test.each([NAME, `custom "${NAME}"`])('it keeps them when a post gives it as %s', (slot) => {
  const { design } = readOne(hauler({ slot }))

  expect(SLOTS.map((id) => partAt(design, id)?.system)).toContain(NAME)
})

test('so does a posted weapon', () => {
  const { design } = readOne(hauler({ slot: 'Major battery (100 MJ Zeta Lance)' }))

  expect(SLOTS.map((id) => partAt(design, id)?.weapons?.[0]?.type)).toContain('Zeta Lance')
})
