import { pointing } from '@shared/battle/geometry/space'
import type { Order } from '@shared/battle/orders'
import { storyOf } from '@shared/battle/story/story'
import { sum } from '@shared/figure'
import { coreRules } from '@shared/rules/core'
import { MOVEMENTS, TO_HIT_METHODS, type Movement, type ToHitMethod } from '@shared/rules/options'
import { FRESH } from '@shared/ship/condition'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { battleWith, END, eventsOf, fought, setupOf, several } from '../../../support/battles'
import { battery, designWith, drover, gnat, kestrel, tramp, wasp } from '../../../support/ships'
import { altered, begun, playedOn, reopened, wholeLog } from '../../../support/stored-battles'
import { historyOf, sentencesOf, storiesOf, wholeTextOf, wordsOf } from '../../../support/stories'

const gunboat = designWith(
  { 'front-1': battery('tertiary', 'laser', 30), 'centre-1': 'fusion-reactor' },
  { sm: 11 },
)
const launcher = designWith({ 'front-1': battery('major', 'missile') }, { sm: 9 })
const TO_FIRE = [END, END]
const fire = (ship: number, target: number): Order => ({ kind: 'fire', ship, target })
const facing = (ours: (typeof kestrel)[], theirs: (typeof kestrel)[], hexes = 1) =>
  battleWith(
    [ours, theirs],
    [
      ...ours.map(() => ({ position: [0, 0, 0] as const })),
      ...theirs.map(() => ({ position: [hexes, 0, 0] as const, bow: pointing(180) })),
    ],
  )

test('a duel is told as who hit whom, and what came of it', () => {
  const { history } = playedOn(begun(setupOf([[kestrel], [kestrel]], { seed: 2 })))
  const [first, second, third, , , , seventh, last] = storiesOf(history).map((story) => story.map(wordsOf))

  expect([first, second, third, seventh, last]).toMatchInlineSnapshot(`
    [
      [
        "The range closes to 6,794 km.",
      ],
      [
        "The range closes to 3,389 km.",
        "Blue 1 and Red 1 trade fire to no effect: 2 hits fail to get through.",
      ],
      [
        "The range closes to 260 km.",
        "Blue 1 hits Red 1 with a particle beam for 95 HP, knocking out its tactical array.",
        "Red 1 hits Blue 1 with a particle beam for 75 HP, knocking out an armour layer.",
      ],
      [
        "The range opens to 1,864 km.",
        "Blue 1 hits Red 1 with a particle beam for 155 HP, wrecking its damaged tactical array. Red 1 is crippled, but fights on.",
        "Red 1 hits Blue 1 with a particle beam for 135 HP, knocking out its major battery.",
      ],
      [
        "The range closes to 1,176 km.",
        "Red 1 hits Blue 1 with a particle beam for 115 HP, wrecking its damaged major battery. Blue 1 is out of action.",
        "Red 1 is out of action.",
        "No side is left: a draw.",
      ],
    ]
  `)
})

test('a sentence opens to the lines behind it, and those to their dice', () => {
  const history = historyOf(facing([gunboat], [drover]), [...TO_FIRE, fire(0, 1)])
  const [moves, hit] = storyOf(history, history.last, 1, null)

  expect(moves!.lines().map(({ text }) => text.split(' ')[0])).toContain('Initiative:')
  expect(hit!.lines().map(({ rule }) => rule)).toEqual(['B2', 'G10', 'G12'])
  expect(hit!.lines()[2]!.working![0]).toMatch(/^Rolled \d+/)
})

test('a salvo is on its way until it lands, and is then told with its hits', () => {
  const start = facing([launcher], [drover])
  const fired = [...TO_FIRE, fire(0, 1)]

  expect(sentencesOf(historyOf(start, fired)).at(-1)).toMatchInlineSnapshot(
    `"Blue 1 fires on Red 1 with a missile: 1 shot is on its way."`,
  )
  expect(sentencesOf(historyOf(start, [...fired, END]))).toMatchInlineSnapshot(`
    [
      "The range holds at 400 km.",
      "Blue 1 hits Red 1 with a missile for 97 HP, knocking out 2 cargo holds.",
    ]
  `)
})

test('a ram is told as far as it has got, and then with the damage to both ships', () => {
  const start = battleWith(
    [[kestrel], [drover]],
    [{ position: [0, 0, 0], velocity: [1, 0, 0] }, { position: [1, 0, 0] }],
  )
  const declared: Order[] = [
    { kind: 'end-phase', rolls: [1, 20] },
    { kind: 'ram', ship: 0, target: 1 },
  ]

  expect(sentencesOf(historyOf(start, declared))).toEqual([
    'Initiative is rolled.',
    'Blue 1 sets out to ram Red 1.',
  ])
  expect(sentencesOf(historyOf(start, [...declared, END, END]))).toMatchInlineSnapshot(`
    [
      "The ships are at point-blank range.",
      "Blue 1 rams Red 1 for 2,044 HP. Red 1 is destroyed.",
      "The collision damages Blue 1 for 604 HP, knocking out an armour layer and its major battery. Blue 1 is crippled, but fights on.",
      "Blue wins.",
    ]
  `)
})

test('when many are hit, those that lose only HP share a sentence', () => {
  const scratch = (target: number): Order => ({
    kind: 'strike',
    target,
    section: 'front',
    attack: { damage: { dice: 1, adds: 0, multiplier: 1 }, factor: 1, divisor: 'infinite' },
    rolls: [1 + (target % 6)],
  })
  const history = historyOf(facing([kestrel], several(7, kestrel)), [1, 2, 3, 4, 5, 6, 7].map(scratch))

  expect(sentencesOf(history)).toMatchInlineSnapshot(`
    [
      "Something hits Red 2 for 3 HP.",
      "Something hits Red 3 for 4 HP.",
      "Something hits Red 4 for 5 HP.",
      "Something hits Red 5 for 6 HP.",
      "Lighter hits land on Red 1 (2 HP), Red 7 (2 HP) and Red 6 (1 HP).",
    ]
  `)
})

test('ships that do the same share a sentence, and a name is never reworded', () => {
  const { setup } = facing(several(5, kestrel), [kestrel])
  const ships = setup.ships.map((ship, id) => (id === 0 ? { ...ship, name: 'it is' } : ship))
  const orders: Order[] = [
    { kind: 'flee', ships: [0, 1] },
    { kind: 'surrender', ships: [2] },
  ]

  expect(sentencesOf(historyOf({ setup: { ...setup, ships } }, orders))).toEqual([
    'it is and Blue 2 turn to flee.',
    'Blue 3 surrenders.',
  ])
})

test('B14: a flight goes by its class and number, and a craft by its own name', () => {
  const history = historyOf(facing([gunboat], several(8, gnat)), [
    { kind: 'overrule', ship: 1, change: { fate: 'destroyed' } },
    { kind: 'flee', ships: [7] },
    ...TO_FIRE,
    fire(0, 2),
  ])
  const text = wholeTextOf(history)

  expect(text).toContain('Red 1 is destroyed.')
  expect(text).toContain('Gnat flight 2 turns to flee.')
  expect(text).toMatch(/Initiative: .*Gnat flight 1 on /)
  expect(text).toContain('Blue 1 fires 30 lasers at Gnat flight 1')
  expect(text).toContain('Blue 1 hits Gnat flight 1 with lasers')
})

test.each([
  ['mach', 'mach'],
  ['hexes', 'hexes a round'],
] as const)('F1: speeds are told in %s, and stored in km/s whatever the units', (units, unit) => {
  const rules = { ...coreRules, campaign: { ...coreRules.campaign, units } }
  const { history } = playedOn(begun(setupOf([[tramp], [wasp, wasp]], { seed: 4 }), rules))
  const text = wholeTextOf(history)

  expect(text).toMatch(new RegExp(`burns [\\d.]+ ${unit}`))
  expect(text).toMatch(new RegExp(`meets the target at [\\d.]+ ${unit}`))
  expect(text).not.toContain('km/s')
  expect(JSON.stringify(wholeLog(history))).toMatch(/burns [\d.]+ km\/s/)
})

test('a round from before a change of rules keeps its stored lines, which no side is shown', () => {
  const setup = setupOf([[kestrel], [kestrel]], { seed: 2, apartHexes: 3 })
  const left = playedOn(begun(setup, altered(coreRules)), 3)
  const { history } = playedOn(reopened(left.record, coreRules), 1)
  const [first, second] = storiesOf(history)

  expect(first!.map(wordsOf)).toEqual(['Played under earlier rules.'])
  expect([first![0]!, second![0]!].flatMap((passage) => passage.lines())).toEqual(
    wholeLog(left.history).filter(({ isHeading }) => !isHeading),
  )
  expect(second!.slice(0, 2).map(wordsOf)).toEqual([
    'Played under earlier rules.',
    expect.stringMatching(/ (hits|fire) /),
  ])
  expect(wholeTextOf(history, 0)).not.toContain('Red')
})

test('an order retells its own round and no other', () => {
  const history = historyOf(facing([kestrel], [kestrel], 20), [END, END, END, END, END])

  expect(storyOf(history, 5, 1, null)).toBe(storyOf(history, 4, 1, null))
  expect(storyOf(history, 4, 2, null).map(wordsOf)).toEqual(['Initiative is rolled.'])
  expect(storyOf(history, 5, 2, null).map(wordsOf)).toEqual([expect.stringMatching(/^The range holds at/)])
})

test('G13: a hull at 0 HP that holds is said to be crippled once, and its later rolls are folded away', () => {
  const cripple: Order = { kind: 'overrule', ship: 1, change: { condition: { ...FRESH, hpLost: 400 } } }
  const round: Order[] = [...TO_FIRE, { kind: 'end-phase', rolls: [3] }]
  const crippledIn = (orders: Order[]) =>
    sentencesOf(historyOf(facing([kestrel], [kestrel]), orders)).filter((words) => words.includes('crippled'))
  const twice = [cripple, ...round, ...round]

  expect(crippledIn(twice)).toEqual(['Red 1 is crippled, but fights on.'])
  expect(wholeTextOf(historyOf(facing([kestrel], [kestrel]), twice)).match(/is failing/g)).toHaveLength(2)
  expect(crippledIn([...TO_FIRE, END, cripple, { kind: 'flee', ships: [1] }, ...round, ...round])).toEqual([
    'Red 1 is crippled as it flees.',
  ])
})

test('at any moment, the story has every event once, and its damage adds up to theirs', () => {
  const anyTerms = fc.record({
    seed: fc.nat(),
    movement: fc.constantFrom(...(Object.keys(MOVEMENTS) as Movement[])),
    toHit: fc.constantFrom(...(Object.keys(TO_HIT_METHODS) as ToHitMethod[])),
    apartHexes: fc.constantFrom(2, 8),
  })
  const six = [kestrel, kestrel, drover, launcher, gnat, gnat]
  const property = fc.property(anyTerms, fc.nat(), (terms, moment) => {
    const setup = setupOf([six, six], terms)
    const history = historyOf({ setup }, fought(setup).orders)
    for (const at of [moment % history.last, history.last]) {
      const states = history.states.slice(0, at + 1)
      const stories = storiesOf(history, null, at)
      const told = stories.flat().map(wordsOf).join(' ')
      const hpTold = [...told.matchAll(/([\d,.]+) HP/g)].map(([, hp]) => Number(hp!.replaceAll(',', '')))

      expect(sum(hpTold)).toBeCloseTo(
        sum(states.flatMap((state) => eventsOf(state, 'damage')).map(({ hpLost }) => hpLost)),
      )
      expect(stories.flat().flatMap((passage) => passage.lines())).toHaveLength(
        states.flatMap(({ events }) => events).length - stories.length,
      )
      expect(told).not.toMatch(/undefined|NaN|null| {2}| [.,]/)
      expect(Math.max(...stories.map((story) => story.length))).toBeLessThanOrEqual(15)
    }
  })
  fc.assert(property, { numRuns: 12, seed: 1 })
})
