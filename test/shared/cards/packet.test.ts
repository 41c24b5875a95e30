import { centreOfHex } from '@shared/battle/geometry/hexes'
import { pointing, times } from '@shared/battle/geometry/space'
import type { Card } from '@shared/cards/layout/card'
import { designationOf } from '@shared/cards/map/chart'
import { packetOf } from '@shared/cards/packet/packet'
import { pagesOfPacket } from '@shared/cards/packet/packet-pages'
import { strong, widthOf } from '@shared/cards/typesetting/text'
import type { MarkupElement } from '@shared/drawing/markup'
import { withSide } from '@shared/encounter/edits'
import { forceOf, newEncounter, type Encounter } from '@shared/encounter/encounter'
import { coreRules } from '@shared/rules/core'
import { describe, expect, test } from 'vitest'
import { cellsOf, presetRules, textOf } from '../../support/cards'
import { fleetOf } from '../../support/fleets'
import { PACKET_OPTIONS, packetCards, packetFor } from '../../support/packets'
import { secretEncounter } from '../../support/secret-encounter'
import { drover, gnat, kestrel } from '../../support/ships'

const gmPage = (encounter: Encounter, rules = coreRules) =>
  pagesOfPacket(packetFor(encounter, rules), PACKET_OPTIONS).next().value!.cards[0]!

const shipsApart = (ships: number, apartHexes: number): Encounter => ({
  ...newEncounter([forceOf(fleetOf([drover, ships]))], [forceOf(fleetOf([kestrel, ships]))]),
  start: { kind: 'planet', apartHexes, speedKms: 5 },
})

test('the GM’s pages come first and are each marked, and the players’ part follows whole on a fresh page', () => {
  const pagesFor = (audience: 'gm' | 'player') =>
    [...pagesOfPacket(packetFor(secretEncounter), { ...PACKET_OPTIONS, layout: 'mini', audience })].map(
      ({ cards }) => cards,
    )
  const [whole, players] = [pagesFor('gm'), pagesFor('player')]

  expect(whole.map((cards) => cards.map(({ label }) => label))).toEqual([
    ['GM’s page'],
    ['Zqship', 'Zqhidden', 'Zqlate', 'Zqcarried'],
    ['Counters to keep back'],
    ['Briefing'],
    ['Patience', 'Thrift', 'Contact 1'],
    ['Counters'],
    ['Play aid'],
  ])
  expect(
    whole
      .slice(0, 3)
      .flat()
      .filter((card) => !textOf(card).includes('GM’s copy')),
  ).toEqual([])
  expect(whole.slice(3).map((cards) => textOf(...cards))).toEqual(players.map((cards) => textOf(...cards)))
})

test('a contact has one number in the key, on its card, in the briefing and on its counter', () => {
  const cards = packetCards(secretEncounter)
  const textOn = (name: string) => textOf(...cards.filter(({ label }) => label === name))

  for (const [index, name] of ['Zqship', 'Zqhidden', 'Zqlate', 'Zqcarried'].entries()) {
    expect(textOn('GM’s page')).toContain(` ${index + 1} ${name} `)
    expect(textOn(name)).toContain(`contact ${index + 1}`)
  }
  expect(textOn('Briefing')).toContain('1 Contact 1 SM+9 21 −1 20.5 358° 180° 1 180°')
  expect(textOn('Counters').match(/Contact \d/g)).toEqual(['Contact 1'])
  expect(textOn('Counters to keep back').match(/Contact \d|Zq/g)).toEqual([
    'Contact 2',
    'Contact 3',
    'Contact 4',
  ])
})

test('the table gives a place that the GM chose, counted from ship A', () => {
  const placement = {
    position: centreOfHex({ q: -3, r: 4 }, 2),
    bow: pointing(120),
    velocity: times(pointing(300), 2.5),
    roll: 0,
  }
  const [force] = secretEncounter.sides[0]!.forces
  const moved = withSide(secretEncounter, 0, {
    forces: [{ ...force!, plans: { 'ship-2': { placement } } }],
  })

  // A is at column −10 of the battle's map. Range is √(9² + 3.46² + 2²).
  expect(textOf(gmPage(moved))).toContain('B Thrift Drover SM+8 7 4 2 9.85 21°, 12° up 120° 2.5 300°')
})

test('the GM’s page tells of objectives, surprise and reinforcements, and has no odds unless it is given them', () => {
  const text = textOf(
    gmPage(withSide(secretEncounter, 0, { objective: 'hold-out', rounds: 6, surprised: true })),
  )

  expect(text).toContain('It is met when round 6 ends, and fails if both ships are lost')
  expect(text).toContain('The line lies 5 hexes from A, square to a bearing of 180°.')
  expect(text).toContain('Home Guard is surprised.')
  expect(text).toContain('Round 4: Zqfleet gains 1 ship (3).')
  expect(text).toContain('Warnings')
  expect(text).not.toContain('Odds')
})

test('cards and the play aid are for the encounter’s map and way of moving, and not the campaign’s', () => {
  const encounter: Encounter = {
    ...secretEncounter,
    terms: { ...secretEncounter.terms, movement: 'manoeuvre' },
  }
  const cards = packetCards(encounter, { audience: 'player' })

  for (const card of [cards[1]!, cards.at(-1)!]) expect(textOf(card)).toContain('A hex is 2,000 km')
  expect(textOf(cards.at(-1)!)).not.toContain('Vector movement')
})

test('a flight is one line of the key, under the name on its card', () => {
  const cards = packetCards(newEncounter([forceOf(fleetOf([kestrel, 1]))], [forceOf(fleetOf([gnat, 8]))]))

  expect(textOf(cards[0]!)).toMatch(/ 1–6 Gnat flight 1 .* 7–8 Gnat flight 2 /)
  expect(cards.slice(1, 3).map(({ label }) => label)).toEqual(['Gnat flight 1', 'Gnat flight 2'])
})

test('six ships a side take one page at any range, and long notes run on with none lost', () => {
  const gmPages = (encounter: Encounter) =>
    packetCards(encounter, { layout: 'mini' }).filter(({ label }) => label === 'GM’s page')
  const long = gmPages({ ...secretEncounter, gmNotes: Array(150).fill('Zqplot').join('\n') })

  for (const apartHexes of [2, 40, 10_000])
    expect(textOf(gmPage(shipsApart(6, apartHexes)))).not.toContain('Page 1')
  expect(textOf(...long).match(/Zqplot/g)).toHaveLength(150)
  expect(long.map((card) => textOf(card).includes('GM’s copy'))).toEqual([true, true, true])
})

test('an encounter with an empty side has no packet, and says why', () => {
  expect(packetOf(withSide(secretEncounter, 1, { forces: [] }), coreRules)).toMatchObject({
    message: 'The enemy has no ship that can fight.',
  })
})

test.each([
  [[[27, 27]], 'party', 'AA'],
  [
    [
      [1, 1],
      [2, 2],
    ],
    'party',
    'A–B',
  ],
  [
    [
      [3, 8],
      [2, 2],
    ],
    'seen',
    '2–8',
  ],
  [
    [
      [1, 1],
      [4, 6],
    ],
    'seen',
    '1 and 3 more',
  ],
] as const)('the marks %j of the %s are called %s', ([first, ...others], standing, name) => {
  const markOf = ([from, to]: readonly [number, number]) => ({ standing, first: from, last: to })

  expect(designationOf([markOf(first), ...others.map(markOf)])).toBe(name)
})

describe('the map', () => {
  const textsIn = (node: MarkupElement | string): MarkupElement[] =>
    typeof node === 'string' ? [] : node.tag === 'text' ? [node] : node.children.flatMap(textsIn)

  /** Those within the frame of each map. */
  function labelsOn(card: Card) {
    const frames = cellsOf(card).flatMap((cell) =>
      cell.kind === 'map' ? (cell.svg.children[0] as MarkupElement) : [],
    )
    return frames
      .filter(({ tag }) => tag === 'svg')
      .map((frame) =>
        textsIn(frame).map(({ attributes, children }) => {
          const [text, x, y] = [String(children[0]), Number(attributes.x), Number(attributes.y)]
          const half = widthOf([strong(text)]) / 2
          const isInside =
            x >= half &&
            x + half <= Number(frame.attributes.width) &&
            y >= 7 &&
            y <= Number(frame.attributes.height)
          return { text, x, y, half, isInside }
        }),
      )
  }

  test.each([
    [1, 2, 'core'],
    [1, 10_000, 'core'],
    [6, 2, 'alternity-pl6'],
    [6, 10_000, 'core'],
    [12, 60, 'babylon-5'],
    [100, 20, 'core'],
  ])(
    'of %i ships a side, %i hexes apart by %s rules, names both sides and the planet, with no label on another',
    (ships, apart, preset) => {
      const encounter = withSide(shipsApart(ships, apart), 1, { objective: 'get-past' })
      const maps = labelsOn(gmPage(encounter, preset === 'core' ? coreRules : presetRules(preset)))
      const clashes = maps.flatMap((labels) =>
        labels.filter(
          (one) =>
            !one.isInside ||
            labels.some(
              (other) =>
                other !== one &&
                Math.abs(one.x - other.x) < one.half + other.half &&
                Math.abs(one.y - other.y) < 9,
            ),
        ),
      )

      expect(clashes).toEqual([])
      expect(maps[0]!.map(({ text }) => text.split('–')[0])).toEqual(
        expect.arrayContaining(['A', '1', 'Planet', 'Enemy’s line']),
      )
    },
  )

  test('has a close-up of each side where its ships would touch', () => {
    const [, ...closeUps] = labelsOn(gmPage(shipsApart(3, 10_000)))

    expect(closeUps.map((labels) => labels.map(({ text }) => text))).toEqual([
      ['Close-up', 'A', 'B', 'C'],
      ['Close-up', '1', '2', '3'],
    ])
  })
})

test('a fleet that is sent twice has its copies numbered, alike in the battle, the key and the cards', () => {
  const force = forceOf(fleetOf([kestrel, 1], [gnat, 2]))
  const encounter = newEncounter([force, force], [force])
  const [name, ...craft] = force.fleet.ships.map((ship) => ship.name)
  const units = [name, 'Gnat flight 1', `${name} (2)`, 'Gnat flight 2']
  const packet = packetFor(encounter)

  expect(packet.scene.setup.ships.map((ship) => ship.name)).toEqual(
    ['', ' (2)', ''].flatMap((suffix) => [name, ...craft].map((each) => `${each}${suffix}`)),
  )
  expect(packet.units.slice(0, 4).map((unit) => unit.name)).toEqual(units)
  expect(packetCards(encounter, { audience: 'player' }).map(({ label }) => label)).toEqual(
    expect.arrayContaining(units),
  )
})
