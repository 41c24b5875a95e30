import { assess, type Assessment } from '@shared/design/assessment'
import { freshPart } from '@shared/design/edits/defaults'
import { SLOTS } from '@shared/design/slots'
import { writeDesign } from '@shared/formats/ship-file'
import { slotLine } from '@shared/presentation/slot-lines'
import { statsOf } from '@shared/presentation/stat-line'
import { coreRules } from '@shared/rules/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDesign } from '../../support/arbitraries'
import { givingUp } from '../../support/losses'
import { parseDesign, designWith, shipWith } from '../../support/ships'

/** What is wrong with any number or breakdown anywhere in the figures. */
function faults(value: unknown, path: string): string[] {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [`${path} is ${value}`]
  if (typeof value !== 'object' || value === null) return []
  const { terms, value: total } = value as { terms?: { amount: number }[]; value: number }
  const added = terms?.reduce((sum, { amount }) => sum + amount, 0) ?? total
  const own =
    terms && Math.abs(added - total) > Math.abs(total) * 1e-12 + 1e-12 ? [`${path} does not add up`] : []
  const inner = Object.entries(value).filter(([key]) => !['rules', 'system', 'design'].includes(key))
  return [...own, ...inner.flatMap(([key, child]) => faults(child, `${path}.${key}`))]
}

function allFaults(ship: Assessment): string[] {
  const words = JSON.stringify([
    statsOf(ship).map(({ text }) => text),
    SLOTS.map((slot) => slotLine(ship, slot)?.detail),
    ship.problems,
  ])
  return [
    ...faults(ship, ship.installedSystems[0]?.system.id ?? 'ship'),
    ...[...ship.prices].flatMap(([slot, price]) => (price >= 0 ? [] : `${slot} costs ${price}`)),
    ...(words.match(/NaN|Infinity|undefined|\d\.\d{7}/) ?? []),
  ]
}

test('promise 11: for every SM and system the figures are finite, no price is negative, and breakdowns add up', () => {
  const found = Object.values(coreRules.hulls).flatMap(({ sm }) =>
    [...coreRules.systems.values()].flatMap((system) =>
      allFaults(
        shipWith({ 'rear-1': freshPart(system, designWith({}), coreRules), 'rear-2': 'fuel-tank' }, { sm }),
      ),
    ),
  )

  expect(found).toEqual([])
})

test('promise 11: the same holds for any design, however illegal', () => {
  fc.assert(
    fc.property(anyDesign, (design) => void expect(allFaults(assess(design, coreRules))).toEqual([])),
    { numRuns: 200 },
  )
})

test('C13: every fix, once its questions are answered, changes the design into one that can be saved and opened', () => {
  fc.assert(
    fc.property(anyDesign, (design) => {
      for (const { fix } of assess(design, coreRules).problems) {
        const fixed = fix && givingUp(fix.result(), coreRules).design
        expect(fixed).not.toEqual(design)
        if (fixed) expect(parseDesign(writeDesign(fixed))).toEqual({ ok: true, value: fixed })
      }
    }),
    { numRuns: 25 },
  )
})
