import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Battle } from '@shared/battle/battle'
import { setUp } from '@shared/battle/forces'
import { distance, pointing } from '@shared/battle/geometry/space'
import { shipAt, statsNow } from '@shared/battle/scene'
import { measure } from '@shared/battle/range-and-aspect'
import { startBattle } from '@shared/battle/start'
import type { Design } from '@shared/design/design'
import { coreRules } from '@shared/rules/core'
import { TO_HIT_METHODS, MOVEMENTS, type ToHitMethod, type Movement } from '@shared/rules/options'
import { stockDesigns } from '@shared/formats/stock-ships'
import { captainsOrders } from '@shared/simulation/captain'
import { DOCTRINE_IDS, type Doctrine } from '@shared/simulation/doctrines'
import { fight } from '@shared/simulation/trial'
import { anyDesign } from '../../support/arbitraries'
import {
  after,
  battleWith,
  END,
  eventsOf,
  fleetOf,
  look,
  setupOf,
  several,
  toFire,
  toMovement,
} from '../../support/battles'
import { stock } from '../../support/captains'
import { battery, designWith, drover, gnat, kestrel, valueOf } from '../../support/ships'

const ordersOf = (battle: Battle, side = 0, doctrine: Doctrine = 'close') =>
  captainsOrders(battle, side, doctrine, coreRules)
const obeyed = (battle: Battle, side = 0) => after(battle, ...ordersOf(battle, side))
const shownTo = (battle: Battle, viewer: number, id: number) =>
  measure(look(battle), shipAt(battle, viewer), shipAt(battle, id)).aspect.section

function statesOf(sides: Design[][], doctrines: Doctrine[], seed = 0) {
  const states: Battle[] = []
  fight(setupOf(sides, { seed }), doctrines, coreRules, (battle) => states.push(battle))
  return states
}

describe('orders are legal', () => {
  const anyShip = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(kestrel, gnat, ...stockDesigns) },
    anyDesign,
  )
  const anySide = fc.array(anyShip, { minLength: 1, maxLength: 2 }).map((ships) => [...ships, ships[0]!])
  const anyDoctrine = fc.constantFrom(...DOCTRINE_IDS)

  test.each(Object.keys(MOVEMENTS) as Movement[])(
    'under %s movement, to the end of any battle',
    (movement) => {
      fc.assert(
        fc.property(
          fc.tuple(anySide, anySide),
          fc.tuple(anyDoctrine, anyDoctrine),
          fc.constantFrom(...(Object.keys(TO_HIT_METHODS) as ToHitMethod[])),
          fc.boolean(),
          fc.nat(),
          (sides, doctrines, toHit, isCrowded, seed) => {
            const planets = isCrowded ? [{ name: 'Rock', position: [0, 0, 0] as const, diameterKm: 200 }] : []
            const setup = setupOf(sides, { movement, toHit, seed, planets })
            fc.pre(startBattle(setup, coreRules).ok)
            const asked = setup.sides.map((side) => ({ ...side, assignsInterception: isCrowded }))
            expect(fight({ ...setup, sides: asked }, doctrines, coreRules).phase).toBe('over')
          },
        ),
        { numRuns: movement === 'vector' ? 60 : 6 },
      )
    },
  )

  test('without a map, where captains hold their fire', () => {
    const last = fight(setupOf([[kestrel], [kestrel]], { mapless: true }), ['close', 'close'], coreRules)
    expect(last.ending).toEqual({ winner: null, cause: 'time' })
  })

  test('a side has no move while it is the other’s turn', () => {
    const battle = toMovement(battleWith([[kestrel], [kestrel]], []))
    expect([ordersOf(battle, 0).length, ordersOf(battle, 1).length]).toEqual([1, 0])
  })
})

test('a carrier launches its fighters, and keeps its unarmed boat aboard', () => {
  const fleet = fleetOf('Blue', [stock('Rookery'), stock('Skua'), stock('Skua'), stock('Sandpiper')])
  const ships = fleet.ships.map((ship, index) => (index === 0 ? ship : { ...ship, carriedBy: 's0' }))
  const forces = [{ ...fleet, ships }, fleetOf('Red', [kestrel])].map((each) => ({
    contingents: [{ fleetId: each.name, fleet: each }],
  }))
  const battle = obeyed(valueOf(startBattle(setUp(forces, {}, coreRules), coreRules)))
  expect(battle.ships.map(({ fate }) => fate)).toEqual([
    'fighting',
    'fighting',
    'fighting',
    'aboard',
    'fighting',
  ])
})

describe('armour', () => {
  test('a ship caught side on turns its thick bow to the threat', () => {
    const battle = toMovement(battleWith([[kestrel], [kestrel]], [{ bow: pointing(90) }, {}]))
    expect(shownTo(battle, 1, 0)).toBe('centre')
    expect(shownTo(obeyed(battle), 1, 0)).toBe('front')
  })

  test('a ship whose armour is astern shows its stern', () => {
    const tortoise = designWith({
      'rear-1': 'armour-nanocomposite',
      'rear-2': 'armour-nanocomposite',
      'front-1': 'control-room',
    })
    expect(shownTo(obeyed(toMovement(battleWith([[tortoise], [kestrel]], []))), 1, 0)).toBe('rear')
  })

  test('a ship whose only guns are on the beam rolls to bring them to bear', () => {
    const broadside = designWith({
      'centre-1': battery('major', 'laser', 1, 'standard', ['port']),
      'centre-2': 'fusion-reactor',
      'front-1': 'armour-steel',
    })
    const battle = obeyed(
      toMovement(battleWith([[broadside], [drover]], [{ position: [0, 0, 0] }, { position: [2, 1, 0] }])),
    )
    expect(measure(look(battle), shipAt(battle, 0), shipAt(battle, 1)).arcs).toEqual(['port'])
  })
})

test.each(['stand-off', 'close', 'flank'] as const)(
  'told to %s, a fighter keeps a tenth of its fuel through a long fight',
  (doctrine) => {
    const states = statesOf([[gnat], [gnat]], [doctrine, doctrine]).filter(
      ({ ships }) => !ships[0]!.condition.hpLost && !ships[0]!.fleeing,
    )
    const left = states.map((battle) => statsNow(look(battle), shipAt(battle, 0)).deltaVKms!)
    expect(left.at(-1)).toBeLessThan(left[0]! / 2)
    expect(left.at(-1)).toBeGreaterThanOrEqual(left[0]! * 0.0999)
  },
)

test('a fighter that has overshot withdraws if it has not the fuel to come back', () => {
  const passing = (speed: number) =>
    ordersOf(
      battleWith(
        [[stock('Skua')], [kestrel]],
        [{ position: [30, 0, 0], velocity: [speed, 0, 0] }, { position: [0, 0, 0] }],
      ),
    )
  expect(passing(1)).toEqual([])
  expect(passing(12)).toEqual([{ kind: 'flee', ships: [0] }])
})

describe('targets', () => {
  test('a fighter passes over the bow that it cannot pierce for a freighter farther off', () => {
    const postings = [
      { position: [0, 0, 0] as const },
      { position: [1, 0, 0] as const, bow: pointing(180) },
      { position: [2, 1, 0] as const, bow: pointing(90) },
    ]
    const orders = ordersOf(toFire(battleWith([[gnat], [kestrel, drover]], postings)))
    expect(orders).toMatchObject([{ kind: 'fire', ship: 0, target: 2 }])
  })

  test('a squadron shares its fire out, and does not kill one freighter six times', () => {
    const postings = [
      ...several(3, kestrel).map(() => ({ position: [0, 0, 0] as const })),
      ...[-1, 0, 1].map((y) => ({ position: [3, y, 0] as const })),
    ]
    const orders = ordersOf(toFire(battleWith([several(3, kestrel), several(3, drover)], postings)))
    expect(new Set(orders.map((order) => order.kind === 'fire' && order.target))).toEqual(new Set([3, 4, 5]))
  })

  test.each(['kkmp', 'xlmp'] as const)(
    'G6, G7: a ship with nothing but %s packs fights with them',
    (type) => {
      const bomber = { ...stock('Sandpiper'), ordnance: [{ type, tons: 1, count: 4 }] }
      const target = designWith({ 'centre-1': battery('tertiary', 'cannon') })
      const fired = statesOf([[bomber], [target]], ['close', 'close']).flatMap((battle) =>
        eventsOf(battle, 'fire'),
      )
      expect(fired.map(({ weapon }) => weapon)).toContain(type)
    },
  )
})

test('G17: lasers that would fire are held back while a missile is about to land', () => {
  const lasersFired = (battle: Battle) => obeyed(battle).ships[0]!.fired
  const postings = [
    { position: [0, 0, 0] as const, bow: pointing(90) },
    { position: [0.2, 0, 0] as const, velocity: [0, 0, 0] as const, bow: pointing(180) },
  ]
  const picket = designWith({
    'centre-1': battery('tertiary', 'laser', 4, 'standard', ['port']),
    'centre-2': 'fusion-reactor',
  })
  const launcher = designWith({ 'front-1': battery('major', 'missile') }, { sm: 12 })
  const calm = toFire(battleWith([[picket], [launcher]], postings))
  const threatened = after(calm, { kind: 'fire', ship: 1, target: 0 })

  expect(Object.values(lasersFired(calm))).toEqual([4])
  expect(lasersFired(threatened)).toEqual({})
  expect(eventsOf(after(obeyed(threatened), END), 'interception')).toHaveLength(1)
})

describe('doctrines', () => {
  const nearest = (doctrine: Doctrine) => {
    const hulk = designWith(
      {
        'front-1': 'armour-steel',
        'centre-1': battery('major', 'laser', 1, 'turret', ['forward']),
        'centre-2': 'fusion-reactor',
      },
      { sm: 10 },
    )
    const states = statesOf([[stock('Longbow')], [hulk]], [doctrine, 'close'])
    return Math.min(
      ...states.map(({ ships }) => distance(ships[0]!.motion.position, ships[1]!.motion.position)),
    )
  }

  test('standing off keeps farther away than closing, and fleeing farther still', () => {
    expect(nearest('stand-off')).toBeGreaterThan(nearest('close'))
    expect(nearest('flee')).toBeGreaterThan(nearest('stand-off'))
  })

  test('flankers land more of their hits on the thin centre section', () => {
    const onCentre = (doctrine: Doctrine) =>
      [1, 2, 3, 4, 5, 6, 7, 8]
        .flatMap((seed) => statesOf([several(3, kestrel), several(3, kestrel)], [doctrine, 'close'], seed))
        .flatMap((battle) => eventsOf(battle, 'damage'))
        .filter(({ target }) => target >= 3)
        .map(({ section }) => Number(section === 'centre'))
        .reduce((share, hit, _, hits) => share + hit / hits.length, 0)
    expect(onCentre('flank')).toBeGreaterThan(onCentre('close'))
  })

  test('a side that can do no harm runs from one that can', () => {
    expect(ordersOf(battleWith([[stock('Broadacre')], [kestrel]], []))).toEqual([
      { kind: 'flee', ships: [0] },
    ])
  })
})
