import { overspendOn } from '@renderer/features/designer/picker/affordable'
import { systemRows } from '@renderer/features/designer/picker/catalogue-rows'
import { assess } from '@shared/design/assessment'
import { fullPriceOf, moneyLeft, withBudget } from '@shared/design/budget'
import { addCraft } from '@shared/design/complement'
import type { Design } from '@shared/design/design'
import { isSameDesign } from '@shared/design/difference'
import { addSystem } from '@shared/design/edits/drives'
import { replacePart } from '@shared/design/edits/replacing'
import { summaryOf } from '@shared/design/summary'
import { totalsOf } from '@shared/fleet/totals'
import { designAsJson, readDesign } from '@shared/formats/ship-file'
import { writePost } from '@shared/formats/text-import/write-post'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { fleetOf, vesselsOf } from '../../support/fleets'
import { designWith, gnat, kestrel, valueOf } from '../../support/ships'

const assessed = (design: Design) => assess(design, coreRules)
const withSpare = (design: Design, dollars: number) =>
  assessed(withBudget(design, fullPriceOf(assessed(design)) + dollars))

test('a budget and a picker count ordnance and craft, as a fleet does', () => {
  const carrier = addCraft({ ...kestrel, ordnance: [{ type: 'kkmp', tons: 1, count: 2 }] }, gnat, 2)
  const inAFleet = totalsOf(vesselsOf(fleetOf([carrier, 1]))).cost.value

  expect(assessed(carrier).ordnanceBill.value).toBeGreaterThan(0)
  expect(moneyLeft(assessed(withBudget(carrier, 1e9)))).toBe(1e9 - inAFleet)
  expect(summaryOf(assessed(carrier)).fullPrice).toBe(inAFleet)
  expect(moneyLeft(assessed(carrier))).toBeUndefined()
})

test('a budget is kept in the file, and is no part of the ship', () => {
  const poor = withBudget(kestrel, 1)

  expect(valueOf(readDesign(designAsJson(poor)))).toEqual(poor)
  expect(readDesign(designAsJson({ ...kestrel, budget: -1 })).ok).toBe(false)
  expect([isSameDesign(poor, kestrel), isSameDesign(kestrel, poor)]).toEqual([true, true])
  expect(assessed(poor).problems).toEqual(assessed(kestrel).problems)
  expect(writePost(assessed(poor), 'text')).toEqual(writePost(assessed(kestrel), 'text'))
  expect(addCraft(kestrel, withBudget(gnat, 1), 1)).toEqual(addCraft(kestrel, gnat, 1))
})

// At SM+8, steel is $200K, nanocomposite $5M and diamondoid $10M.
test.each([
  [1e6, 'armour-diamondoid', 4e6],
  [5e6, 'armour-diamondoid', 0],
  [-4.9e6, 'armour-steel', 0],
  [-1e6, 'armour-diamondoid', 6e6],
])('with $%d left, %s in place of nanocomposite is $%d over', (spare, key, over) => {
  const ship = withSpare(designWith({ 'front-1': 'armour-nanocomposite' }, { sm: 8, tl: 11 }), spare)
  const row = systemRows(ship, { slot: 'front-1', scale: 'full' }).find((one) => one.key === key)!

  expect(overspendOn(ship, ({ part }) => replacePart(ship.design, 'front-1', part, coreRules))!(row)).toBe(
    over,
  )
})

test('a system that has no room yet is still paid for', () => {
  const ship = withSpare(kestrel, 0)
  const row = systemRows(ship, { scale: 'full' }).find(({ key }) => key === 'battery-major')!
  const overspend = overspendOn(ship, ({ system, part }) => addSystem(ship.design, system, coreRules, part))!

  expect(overspend(row)).toBe(row.cells().at(-1)!.value)
})
