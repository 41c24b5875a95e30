import { reportOf } from '@shared/battle/report'
import { sceneOf } from '@shared/battle/scene'
import { layOutBattleReport } from '@shared/cards/layout/battle-report'
import type { Card } from '@shared/cards/layout/card'
import { totalHeight, type CardRow, type Cell } from '@shared/cards/typesetting/rows'
import { TEXT_STYLES, widthOf } from '@shared/cards/typesetting/text'
import { accountOf, type AfterActionReport, type SideAccount } from '@shared/presentation/after-action'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { fought, look, setupOf } from '../../support/battles'
import { longest } from '../../support/extreme-ships'
import { gnat, kestrel } from '../../support/ships'

const SHEET = { width: 729, height: 992 }

const { states, last } = fought(
  setupOf([
    [kestrel, kestrel],
    [kestrel, gnat],
  ]),
)
const events = states.flatMap((state) => state.events)
const sides = reportOf(look(last), events)
const report: AfterActionReport = {
  title: 'The Narrows',
  outcome: 'Blue wins.',
  terms: [{ label: 'Rounds', text: '7' }],
  sides: sides.map((side) => accountOf(side, look(last))),
}

const cellsOf = (rows: readonly CardRow[]): Cell[] =>
  rows.flatMap(({ cells }) => cells.flatMap((cell) => (cell.kind === 'stack' ? cellsOf(cell.rows) : cell)))
const textCellsOf = ({ rows, foot }: Card) =>
  cellsOf([...rows, ...foot]).filter((cell) => cell.kind === 'text')
const spansOf = (card: Card) => textCellsOf(card).flatMap(({ lines }) => lines.flat())
const textOf = (card: Card) =>
  spansOf(card)
    .map(({ text }) => text.trim())
    .join(' ')

/** Blue, with as many ships as there are names. */
function blueOf(name: string, names: readonly string[], figure = 1): SideAccount {
  const [blue] = sides
  const totals = { hp: -figure, fullHp: figure, hpLost: figure, hpDealt: figure, shotsSpent: figure }
  const ships = names.map((name) => ({ ...blue!.ships[0]!, ...totals, name }))
  return accountOf({ ...blue!, name, ships }, look(last))
}

test('a ship’s line gives its record, with a dash for nothing', () => {
  const [blue] = sides
  const record = { fate: 'fled', hp: 298, hpLost: 102, hpDealt: 1356, shotsSpent: 2, packsSpent: 0 } as const
  const ship = { ...blue!.ships[0]!, ...record, intercepted: 3, deltaVSpentKms: 37.2 }

  const { tables } = accountOf(
    { ...blue!, ships: [{ ...ship, systemsHit: ['front-3', 'rear-1'] }], weapons: [] },
    look(last),
  )

  expect(tables).toMatchObject([
    {
      lines: [
        {
          name: 'Blue 1',
          entries: ['Fled', '298 / 400', '102', '1,356', '2', '–', '3', '37.2 km/s'],
          remark: 'Hit: Front 3, Rear 1',
        },
      ],
    },
  ])
})

test('F1: fuel is counted in the campaign’s own unit', () => {
  const [blue] = sides
  const rules = { ...coreRules, campaign: { ...coreRules.campaign, units: 'mach' } } as const
  const ships = [{ ...blue!.ships[0]!, deltaVSpentKms: 3 }]

  const [table] = accountOf({ ...blue!, ships }, sceneOf(last, rules)).tables

  expect([table!.columns.at(-1), table!.lines[0]!.entries.at(-1)]).toEqual([
    'Thrust points used',
    '10 points',
  ])
})

test('a small battle is one sheet with all that the screen shows, in type of 6.5 points or more', () => {
  const [sheet, ...others] = layOutBattleReport(report, SHEET)
  const wanted = report.sides.flatMap(({ name, losses, score, tables, scoredFor }) => [
    `${name} ${losses} ${score}`,
    ...tables.flatMap(({ subject, columns, lines }) => [
      [subject, ...columns].join(' '),
      ...lines.map(({ name, entries, remark }) => [name, ...entries, remark ?? ''].join(' ')),
    ]),
    scoredFor,
  ])

  expect(others).toEqual([])
  expect(wanted.join()).toMatch(/Hit: .*Harmless hits.*Scored for/)
  for (const words of ['The Narrows', 'Rounds 7', 'Blue wins.', ...wanted]) {
    expect(textOf(sheet!)).toContain(words)
  }
  const smallest = Math.min(...spansOf(sheet!).map(({ tone }) => TEXT_STYLES[tone].size))
  expect(smallest * sheet!.scale * 0.75).toBeGreaterThanOrEqual(6.5)
})

test('a big battle runs over pages, each with its headings, and each side has one bookmark', () => {
  const names = Array.from({ length: 100 }, (_, index) => `Hull-${index}-x`)

  const pages = layOutBattleReport({ ...report, sides: [blueOf('Blue', names), report.sides[1]!] }, SHEET)

  expect(pages.flatMap((page) => textOf(page).match(/Hull-\d+-x/g) ?? [])).toEqual(names)
  expect(textOf(pages[1]!)).toMatch(/^The Narrows continued Blue 100 ships.* Ship Fate .*Page 2 of \d$/)
  expect(pages.flatMap(({ bookmarks }) => bookmarks)).toEqual([['Blue'], ['Red']])
  expect(textOf(pages.find(({ bookmarks }) => bookmarks.flat().includes('Red'))!)).toContain('Red 2 ships')
})

test('the longest names and figures stay in their columns and on the page', () => {
  const name = longest('W')
  const pages = layOutBattleReport(
    {
      title: name,
      outcome: `${name} wins.`,
      terms: [{ label: 'Rules', text: name }],
      sides: [blueOf(name, Array(12).fill(name), 9_999_999)],
    },
    SHEET,
  )

  for (const page of pages) {
    expect(totalHeight([...page.rows, ...page.foot])).toBeLessThanOrEqual(SHEET.height)
    expect(
      textCellsOf(page).filter(({ lines, width }) => lines.some((line) => widthOf(line) > width)),
    ).toEqual([])
  }
})
