import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { example, fleetwright, newPath } from './support/command'

const tramp = example('tramp.ship.json')
const unarmed = 'resources/ships/broadacre.ship.json'
const prepared = 'test/fixtures/v2/every-field.encounter.json'

test('encounter builds an even fight for one freighter, which matchup confirms on other dice', () => {
  const output = newPath('.encounter.json')
  const built = fleetwright('encounter', tramp, '--difficulty', 'even', '--seed', '5', '-o', output)
  const { runs, winsA, winsB, draws, a, objectives } = JSON.parse(
    fleetwright('matchup', output, '--runs', '400', '--seed', '99', '--json').stdout,
  )

  expect(built).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining(`Objective: ${objectives[0]}`),
  })
  expect([runs, winsA + winsB + draws, a.name]).toEqual([400, 400, 'Second Mortgage'])
  expect(winsA / runs).toBeGreaterThanOrEqual(0.4)
  expect(winsA / runs).toBeLessThanOrEqual(0.6)
})

test('an encounter carries its preset and its options', () => {
  const output = newPath('.encounter.json')
  const party = 'resources/ships/alternity-pl7/outrider.ship.json'
  const flags = [
    '--preset',
    'alternity-pl7',
    '--rule',
    'morale=off',
    '--objective',
    'hold-out',
    '--seed',
    '1',
  ]

  expect(fleetwright('encounter', party, '--difficulty', 'deadly', ...flags, '-o', output).status).toBe(0)
  expect(JSON.parse(readFileSync(output, 'utf8'))).toMatchObject({
    houseRules: { preset: 'alternity-pl7' },
    terms: { options: { morale: false } },
    sides: [{ objective: 'hold-out' }, {}],
  })
})

test('an objective that cannot be met ends in the reason, and no file', () => {
  const output = newPath('.encounter.json')

  expect(
    fleetwright('encounter', unarmed, '--difficulty', 'easy', '--objective', 'destroy', '-o', output),
  ).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Broadacre has no working weapon, so it can destroy nothing.'),
  })
  expect(existsSync(output)).toBe(false)
})

for (const [args, reason] of [
  [['matchup', tramp], 'is not an encounter. Give a second side'],
  [['matchup', prepared, '--count-a', '2'], 'An encounter is played as it is set up.'],
  [['matchup', prepared, tramp], 'is an encounter. Give it by itself'],
  [['stats', prepared], 'is an encounter. Give it by itself'],
] as const) {
  test(`${args.join(' ')} is refused`, () => {
    expect(fleetwright(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) })
  })
}
