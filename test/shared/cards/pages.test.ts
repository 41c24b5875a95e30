import { totalHeight, type Cell, type CardRow } from '@shared/cards/typesetting/rows'
import { paperFor, type CardOptions } from '@shared/cards/options'
import { pagesOf } from '@shared/cards/pages'
import { subjectOfDesign, subjectsOfFleet } from '@shared/cards/subject'
import { assess } from '@shared/design/assessment'
import type { Design } from '@shared/design/design'
import { stockDesigns } from '@shared/formats/stock-ships'
import { coreRules } from '@shared/rules/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDesign } from '../../support/arbitraries'
import { battered, overfull } from '../../support/extreme-ships'
import { missingFrom } from '../../support/paper-figures'
import { battery, designWith, kestrel } from '../../support/ships'

const OPTIONS: CardOptions = { layout: 'sheet', paper: 'letter', audience: 'gm', damage: true, roster: false }

const facesOf = (design: Design, options: Partial<CardOptions> = {}) =>
  [...pagesOf([subjectOfDesign(assess(design, coreRules))], { ...OPTIONS, ...options })].flatMap(
    ({ cards }) => cards,
  )
const cellsOf = (rows: readonly CardRow[]): Cell[] =>
  rows.flatMap(({ cells }) => cells.flatMap((cell) => (cell.kind === 'stack' ? cellsOf(cell.rows) : cell)))
const textOf = (rows: readonly CardRow[]) =>
  cellsOf(rows)
    .flatMap((cell) => (cell.kind === 'text' ? cell.lines.flat().map(({ text }) => text) : []))
    .join(' ')
const tracksOf = (rows: readonly CardRow[]) => cellsOf(rows).filter((cell) => cell.kind === 'boxes')

test('any ship is one sheet that holds all its figures', () => {
  fc.assert(
    fc.property(anyDesign, (design) => {
      const [sheet, ...others] = facesOf(design)

      expect(others).toEqual([])
      expect(totalHeight([...sheet!.rows, ...sheet!.foot])).toBeLessThanOrEqual(sheet!.height)
      expect(missingFrom(textOf(sheet!.rows), design)).toEqual([])
      expect(textOf(sheet!.rows)).not.toMatch(/NaN|undefined|null|Infinity|∞/)
    }),
  )
})

test.each(['card', 'mini'] as const)('a %s has room for every stock ship', (layout) => {
  const cut = stockDesigns.filter((design) =>
    textOf(facesOf(design, { layout })[0]!.rows).includes('Left off'),
  )

  expect(cut.map(({ name }) => name)).toEqual([])
})

test('G3, G4 and G12: the sheet gives sure ranges, cDR by divisor and the damage that disables', () => {
  const text = textOf(facesOf(kestrel)[0]!.rows)

  for (const words of [
    '75/53/37.5',
    '2,700/1,350/675',
    '÷2: 262 · ÷3: 175 · ÷5: 105',
    '40+ Disabled',
    '200+ Destroyed',
  ]) {
    expect(text).toContain(words)
  }
})

test('G6 and G7: the sheet gives the figures of each load of ordnance', () => {
  const ordnance = [
    { type: 'kkmp', tons: 1, count: 4 },
    { type: 'xlmp', tons: 1, count: 2 },
  ] as const
  const text = textOf(facesOf({ ...kestrel, ordnance })[0]!.rows)

  expect(text).toMatch(/2d×RV a pellet.*1 G for 4 s.*1\/2\/5\/10\/20\/50\/100\/200\/500\/1,000\/1,000/)
  expect(text).toMatch(/4d×5\(2\) to 500 km.*4d×2\(2\) to 1,000 km.*4d\(2\) to 2,000 km/)
})

test('G13: each row of hit points ends with its roll', () => {
  expect(textOf(facesOf(kestrel)[0]!.rows)).toMatch(
    /0 Each round, roll 12.*−400 Roll 12 or destroyed; each round 11.*−1,600 Roll 12 or destroyed; each round 8.*−2,000 Destroyed/,
  )
})

test('damage, fuel and shots are crossed off to the part of a box', () => {
  const [page] = pagesOf(subjectsOfFleet(battered, coreRules), OPTIONS)
  const { rows } = page!.cards[0]!
  const [hp, fuel, shots] = [tracksOf(rows).slice(0, 6), tracksOf(rows).slice(6, -1), tracksOf(rows).at(-1)!]

  expect(hp.map(({ marked }) => marked)).toEqual([40, 5.5, 0, 0, 0, 0])
  expect(fuel.reduce((left, { count, marked }) => left + count - marked, 0)).toBeCloseTo(161.08 / 2, 1)
  expect(shots.marked / shots.count).toBeCloseTo(130 / 600)
  expect(cellsOf(rows).flatMap((cell) => (cell.kind === 'marks' && cell.state) || [])).toEqual([
    'disabled',
    'destroyed',
  ])
})

test('a new ship’s weapons keep all their arcs, whatever it lacks in power or machinery', () => {
  const design = designWith({ 'front-1': battery('major', 'laser', 1, 'turret', ['forward', 'port']) })
  const { rows } = facesOf(design)[0]!

  expect(textOf(rows)).not.toMatch(/unpowered|now only/)
  expect(cellsOf(rows).find((cell) => cell.kind === 'arcs')?.letters).toMatchObject({
    forward: ['A'],
    port: ['A'],
    aft: [],
  })
})

test('endless notes run on without cramping the ship', () => {
  const [first, ...others] = facesOf({ ...kestrel, notes: overfull.notes })

  expect(first!.scale).toBeGreaterThanOrEqual(0.9)
  expect(missingFrom(textOf(first!.rows), kestrel)).toEqual([])
  expect(textOf(others.at(-1)!.rows)).toContain('The end.')
})

test('the paper follows the locale', () => {
  expect(['en-US', 'fr-CA', 'en-GB', 'ja-JP', 'de'].map(paperFor)).toEqual([
    'letter',
    'letter',
    'a4',
    'a4',
    'a4',
  ])
})
