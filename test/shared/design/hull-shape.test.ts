import { assess } from '@shared/design/assessment'
import { buildOf } from '@shared/design/build'
import type { Design } from '@shared/design/design'
import { isSameDesign } from '@shared/design/difference'
import { hullShapeOf, inFavouredShape, withShape } from '@shared/design/hull-shape'
import { summaryOf } from '@shared/design/summary'
import { writeDesign } from '@shared/formats/ship-file'
import { classChangesBetween } from '@shared/presentation/class-changes'
import { coreRules } from '@shared/rules/core'
import { HULL_SHAPES, type HullShape } from '@shared/rules/hull-shapes'
import { refitBill } from '@shared/ship/bills'
import { FRESH } from '@shared/ship/condition'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDesign } from '../../support/arbitraries'
import { designWith, kestrel, parseDesign, valueOf } from '../../support/ships'

const build = (choices: Partial<Design>) => buildOf(designWith({}, choices), coreRules)

test.each<[HullShape, Partial<Design>]>([
  ['wheel', { role: 'station' }],
  ['wheel', { role: ' Station', features: ['streamlined'] }],
  ['needle', { role: 'freighter', features: ['streamlined'] }],
  ['needle', { role: 'warship', features: ['nautical-lines'] }],
  ['needle', { role: 'courier' }],
  ['truss', { role: 'warship', features: ['open-frame'] }],
  ['truss', { role: 'freighter', features: ['spin-gravity'] }],
  ['wedge', { role: 'warship' }],
  ['cylinder', { role: 'warship', features: ['exposed-radiators'] }],
  ['cylinder', { role: 'liner' }],
  ['wheel', { role: 'liner', features: ['spin-gravity'] }],
  ['sphere', { role: 'drone', sm: 5 }],
  ['wedge', { role: 'yacht', sm: 6 }],
  ['cylinder', { role: '', sm: 7 }],
  ['needle', { role: 'station', shape: 'needle' }],
])('it is a %s with %j', (shape, choices) => {
  expect(hullShapeOf(build(choices))).toBe(shape)
})

test('a navy’s shape yields to a station’s and to a streamlined hull’s', () => {
  const choices = [{ role: 'freighter' }, { role: 'station' }, { features: ['streamlined'] }]

  expect(choices.map((one) => inFavouredShape(build(one), 'sphere').shape)).toEqual([
    'sphere',
    undefined,
    undefined,
  ])
})

test('a shape changes no figure and no problem, and a refit to it is free', () => {
  const figuresAndProblems = (design: Design) =>
    JSON.stringify(assess(design, coreRules), (key, value: unknown) =>
      key === 'design' || key === 'rules' ? undefined : value,
    )
  fc.assert(
    fc.property(anyDesign, fc.constantFrom(...HULL_SHAPES), (design, shape) => {
      const shaped = withShape(design, shape)

      expect(figuresAndProblems(shaped)).toBe(figuresAndProblems(design))
      expect(refitBill(assess(design, coreRules), assess(shaped, coreRules), FRESH).value).toBe(0)
    }),
    { numRuns: 40 },
  )
})

test('a refit names the new shape, and a listing carries it', () => {
  const [before, after] = (['truss', 'wheel'] as const).map((shape) =>
    assess(withShape(kestrel, shape), coreRules),
  )

  expect(classChangesBetween(before!, after!)).toEqual([
    { label: 'Shape', before: 'Open truss', after: 'Wheel' },
  ])
  expect(summaryOf(after!).shape).toBe('wheel')
})

test('a shape is kept in the file, and going back to the automatic one leaves no trace', () => {
  const shaped = withShape(kestrel, 'sphere')

  expect(valueOf(parseDesign(writeDesign(shaped))).shape).toBe('sphere')
  expect(isSameDesign(shaped, kestrel)).toBe(false)
  expect(isSameDesign(withShape(shaped, undefined), kestrel)).toBe(true)
})
