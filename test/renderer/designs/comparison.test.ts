import { slotRows } from '@renderer/features/designs/comparison'
import { assess } from '@shared/design/assessment'
import { filledSlots, slotName } from '@shared/design/slots'
import { stockDesigns } from '@shared/formats/stock-ships'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { battery, shipWith } from '../../support/ships'

test('a variant one SM larger differs in every filled slot, and a copy in none', () => {
  const marten = stockDesigns.find(({ name }) => name === 'Marten')!
  const marked = (sm: number) =>
    slotRows([marten, { ...marten, sm }].map((design) => assess(design, coreRules)))
      .filter(({ differs }) => differs)
      .map(({ label }) => label)

  expect(marked(marten.sm + 1)).toEqual(filledSlots(marten).map(slotName))
  expect(marked(marten.sm)).toEqual([])
})

test('a changed mount or arc shows in the cells', () => {
  const ships = [
    battery('medium', 'laser'),
    battery('medium', 'laser', 1, 'turret'),
    battery('medium', 'laser', 1, 'standard', ['aft']),
  ].map((part) => shipWith({ 'front-1': part }))

  expect(slotRows(ships)[0]!.cells.map(({ aside }) => aside)).toEqual(
    ['standard mount: forward', 'turret mount: forward', 'standard mount: aft'].map((words) =>
      expect.stringContaining(words),
    ),
  )
})
