import { pointing } from '@shared/battle/geometry/space'
import { contactNumberOf, knowledgeOf } from '@shared/battle/knowledge'
import type { Order } from '@shared/battle/orders'
import { FRESH } from '@shared/ship/condition'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { battleWith, END, look, setupOf } from '../../../support/battles'
import { battery, designWith, drover, gnat, kestrel } from '../../../support/ships'
import { begun, playedOn } from '../../../support/stored-battles'
import { historyOf, sentencesOf, storiesOf, wholeTextOf } from '../../../support/stories'

const TO_FIRE = [END, END]
const gunboat = designWith(
  { 'front-1': battery('tertiary', 'laser', 30), 'centre-1': 'fusion-reactor' },
  { sm: 11 },
)
/** Red 1 is a hex from Blue 1, and Red 2 is far beyond its sensors. */
const start = battleWith(
  [[gunboat], [kestrel, kestrel]],
  [{ position: [0, 0, 0] }, { position: [1, 0, 0], bow: pointing(180) }, { position: [900, 0, 0] }],
  { toHit: 'steps' },
)

test('B18: a side is told what a hit does to its own ship, and only that its own hits land', () => {
  const history = historyOf(start, [
    ...TO_FIRE,
    { kind: 'fire', ship: 0, target: 1 },
    { kind: 'fire', ship: 1, target: 0 },
  ])

  expect(sentencesOf(history, 0)).toMatchInlineSnapshot(`
    [
      "The range holds at 1,000 km.",
      "Contact 1 fires on Blue 1 with railguns: 3 shots are on their way.",
      "Blue 1 hits Contact 1 with lasers.",
      "Fire from Contact 1 does Blue 1 no harm: 1 shot misses.",
    ]
  `)
  expect(wholeTextOf(history, 0)).toMatch(/^Contact 1 takes \d+ hits on the front\.$/m)
})

test('B18: a side has its own rolls to hit, and not the enemy’s', () => {
  const history = historyOf(start, [...TO_FIRE, { kind: 'fire', ship: 0, target: 1 }])

  expect(wholeTextOf(history, 0)).toContain('To hit, rolled')
  expect(wholeTextOf(history, 1)).toContain('From Contact 1, 30 lasers')
  expect(wholeTextOf(history, 1)).not.toContain('To hit, rolled')
})

test.each<[string, Order]>([
  ['the GM’s note', { kind: 'note', text: 'The admiral is a spy.' }],
  [
    'the GM’s edit of an enemy',
    { kind: 'overrule', ship: 1, change: { condition: { ...FRESH, hpLost: 9 } } },
  ],
  ['the GM’s edit of its own ship', { kind: 'overrule', ship: 0, change: { crewScore: 9 } }],
  ['a contact that the GM takes off the map', { kind: 'overrule', ship: 1, change: { fate: 'fled' } }],
  ['an enemy’s order to flee', { kind: 'flee', ships: [1] }],
  ['an enemy’s power', { kind: 'power', ship: 1, slots: [] }],
  ['the fate of an unseen ship', { kind: 'surrender', ships: [2] }],
])('B18: a side is not told of %s', (_, order) => {
  const history = historyOf(start, [order])

  expect(sentencesOf(history)).not.toEqual([])
  expect(wholeTextOf(history, 0)).toBe('')
})

test('B18: a hit from a ship that the side cannot see is felt, and its attacker is not named', () => {
  const { setup } = battleWith(
    [[drover], [{ ...kestrel, features: [...kestrel.features, 'stealth'] }]],
    [{ position: [0, 0, 0] }, { position: [30, 0, 0], bow: pointing(180) }],
    { toHit: 'brackets', scale: { ...start.setup.scale, hex: { amount: 1000, unit: 'km' } } },
  )
  const shot: Order = { kind: 'fire', ship: 1, target: 0, rolls: [20] }
  const history = historyOf({ setup }, [...TO_FIRE, shot])

  expect(sentencesOf(history, 0)).toMatchInlineSnapshot(`
    [
      "No enemy is in sight.",
      "An unseen enemy hits Blue 1 with a particle beam for 150 HP, knocking out 2 cargo holds.",
    ]
  `)
  expect(wholeTextOf(history, 0)).not.toMatch(/Contact|Red/)
})

test('B18: the marks beside the sentences do not tell one enemy side from another', () => {
  const three = battleWith(
    [[kestrel], [kestrel], [kestrel]],
    [{ position: [0, 0, 0] }, { position: [1, 0, 0] }, { position: [2, 0, 0] }],
  )
  const history = historyOf(three, [{ kind: 'surrender', ships: [2] }])

  expect([null, 0].map((reader) => storiesOf(history, reader)[0]![0]!.side)).toEqual([2, 1])
})

test('B18: the winner is named only to itself', () => {
  const history = historyOf(start, [{ kind: 'end-battle', winner: 1 }])

  expect([0, 1].map((side) => sentencesOf(history, side))).toEqual([['The other side wins.'], ['Red wins.']])
})

test('B18: no secret of the enemy is in a side’s log of any battle', () => {
  const enemies = [kestrel, drover, gnat, gnat, kestrel].map((design) => ({ ...design, name: 'Red class' }))
  const property = fc.property(fc.nat(), (seed) => {
    const setup = setupOf([[kestrel, kestrel, gnat, gnat], enemies], { seed, apartHexes: 4 })
    const lurker = setup.ships.length - 1
    const ships = setup.ships.map((ship, id) =>
      id === lurker ? { ...ship, placement: { ...ship.placement, position: [9000, 0, 0] as const } } : ship,
    )
    const { history } = playedOn(begun({ ...setup, ships }), 24)
    const scenes = history.states.map(look)
    const text = wholeTextOf(history, 0)

    expect(scenes.map((scene) => knowledgeOf(scene, 0, scene.ships[lurker]!))).not.toContain('contact')
    expect(text).toMatch(/hits? Contact \d/)
    expect(text).not.toContain('Red')
    expect(text).not.toContain(`Contact ${contactNumberOf(scenes[0]!, 0, lurker)}`)
    expect(text).not.toMatch(
      /Contact \d (on −?\d|checks|holds|turns|is crippled|takes .*HP)|(hull of|Aboard) Contact/,
    )
    expect(text).not.toMatch(/hits? Contact [^.]* (HP|knocking)/)
  })
  fc.assert(property, { numRuns: 8, seed: 1 })
})
