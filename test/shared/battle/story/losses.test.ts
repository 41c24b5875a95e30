import { pointing } from '@shared/battle/geometry/space'
import type { Order } from '@shared/battle/orders'
import type { Design } from '@shared/design/design'
import { EXPOSED_RADIATORS } from '@shared/design/hazards'
import { coreRules } from '@shared/rules/core'
import { FRESH, type Condition } from '@shared/ship/condition'
import { expect, test } from 'vitest'
import { battleWith, END } from '../../../support/battles'
import { battery, designWith, gnat, kestrel } from '../../../support/ships'
import { historyOf, sentencesOf } from '../../../support/stories'

const freighter = designWith(
  {
    'front-1': 'cargo-hold',
    'front-2': 'cargo-hold',
    'front-3': 'habitat',
    'front-4': 'structural-reinforcement',
    'rear-1': 'fusion-pulse',
  },
  { sm: 9 },
)

/** Enough to disable one system, and not to destroy it. */
const strike = (slot: number, section: 'front' | 'rear' = 'front'): Order => ({
  kind: 'strike',
  target: 1,
  section,
  attack: { damage: { dice: 1, adds: 0, multiplier: 10 }, factor: 1, divisor: 'infinite' },
  rolls: [5, slot],
})

function toldOf(target: Design, orders: Order[], systems: Condition['systems'] = {}) {
  const start = battleWith([[kestrel], [target]], [{}, { condition: { ...FRESH, systems } }])
  return sentencesOf(historyOf(start, orders))
    .join(' ')
    .replace(/.* HP, /, '')
}

test.each<[string, Order[], Condition['systems']]>([
  ['knocking out a cargo hold.', [strike(1)], {}],
  ['knocking out a cargo hold.', [strike(1), strike(1)], {}],
  ['knocking out 2 cargo holds and its habitat.', [strike(1), strike(2), strike(3)], {}],
  ['wrecking its damaged habitat.', [strike(3)], { 'front-3': 'disabled' }],
  [
    'knocking out a cargo hold, and wrecking a damaged cargo hold.',
    [strike(1), strike(2)],
    { 'front-1': 'disabled' },
  ],
  ['knocking out its structural reinforcement.', [strike(4)], {}],
  ['knocking out its fusion pulse engine.', [strike(1, 'rear')], {}],
])('G12: a hit is told as %s', (words, orders, systems) => {
  expect(toldOf(freighter, orders, systems)).toBe(words)
})

test('G12: a system that fills several slots is lost once', () => {
  const lancer = designWith(
    { 'front-1': battery('spinal', 'railgun'), 'centre-core': 'battery-spinal', 'rear-1': 'battery-spinal' },
    { sm: 9 },
  )

  expect(toldOf(lancer, [strike(1), strike(1, 'rear')])).toBe('knocking out its spinal battery.')
})

test('G18: a system that is lost with its radiator is said to be', () => {
  const gunboat = designWith(
    { 'front-1': battery('tertiary', 'laser', 30), 'centre-1': 'fusion-reactor' },
    { sm: 11 },
  )
  const glowing = designWith({ 'rear-1': 'fusion-reactor' }, { sm: 9, features: [EXPOSED_RADIATORS] })
  const start = battleWith([[gunboat], [glowing]], [{ position: [0, 0, 0] }, { position: [1, 0, 0] }])
  const orders: Order[] = [END, END, { kind: 'fire', ship: 0, target: 1, called: 'radiators' }]

  expect(sentencesOf(historyOf(start, orders)).at(-1)).toContain(
    'knocking out its fusion reactor by shooting away its radiator.',
  )
})

test('B14: a system that a flight strips from a large ship is said to be outside the armour', () => {
  const bristling = designWith(
    { 'front-1': battery('major', 'laser') },
    { sm: coreRules.battle.flights.strippedFromSm },
  )
  const start = battleWith(
    [[gnat, gnat], [bristling]],
    [{ position: [0, 0, 0] }, { position: [0, 0, 0] }, { position: [1, 0, 0], bow: pointing(180) }],
    { options: { fightersStripOnly: true } },
  )
  const orders: Order[] = [END, END, { kind: 'fire', ship: 0, target: 2, rolls: [18, 1, 18, 6] }]

  expect(sentencesOf(historyOf(start, orders)).at(-1)).toBe(
    'Gnat flight 1 hits Red 1 with a laser, knocking out its major battery outside the armour.',
  )
})
