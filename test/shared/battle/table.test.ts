import { aftermathOf, withAftermath } from '@shared/battle/aftermath'
import { burnFor, plannedBurn, type BurnPlan } from '@shared/battle/burns'
import { bandsInto, flatArcsOf } from '@shared/battle/coverage'
import { setUp } from '@shared/battle/forces'
import { ORIGIN, pointing } from '@shared/battle/geometry/space'
import type { Order } from '@shared/battle/orders'
import { previewMove } from '@shared/battle/plotting'
import { givenAgain, takenBack, withOrders } from '@shared/battle/record'
import type { BattleRecord } from '@shared/battle/replay'
import { measure } from '@shared/battle/sight'
import { skirmishFleets } from '@shared/battle/skirmish'
import { startBattle } from '@shared/battle/start'
import { FRESH } from '@shared/fleet/condition'
import { addShips, refit, removeShips } from '@shared/fleet/edits'
import { emptyFleet, type Fleet } from '@shared/fleet/fleet'
import { battleAsJson, readBattle } from '@shared/formats/battle-file'
import { fleetAsJson, readFleet } from '@shared/formats/fleet-file'
import { stockDesigns } from '@shared/formats/stock'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { coreRules } from '@shared/rules/core'
import { describe, expect, test } from 'vitest'
import { after, battleWith, look, setupOf } from '../../support/battles'
import { gnat, kestrel, valueOf } from '../../support/ships'

describe('undo', () => {
  const blank: BattleRecord = {
    name: '',
    setup: setupOf([[gnat], [gnat]]),
    orders: [],
    campaign: NO_CAMPAIGN,
  }
  const notes = (letters: string) => [...letters].map((text): Order => ({ kind: 'note', text }))
  const played = withOrders(withOrders(blank, notes('a')), notes('bcd'))

  test('takes back an order with the captains’ answers to it, and redo survives being stored', () => {
    const stored = valueOf(readBattle(JSON.parse(JSON.stringify(battleAsJson(takenBack(played))))))

    expect(stored.orders).toEqual(notes('a'))
    expect(givenAgain(stored).orders).toEqual(notes('abcd'))
  })

  test('stops at either end, and a new order forgets what was undone', () => {
    const other = withOrders(withOrders(takenBack(played), notes('x')), notes('y'))

    expect(takenBack(blank)).toBe(blank)
    expect(givenAgain(other)).toBe(other)
    expect(takenBack(other).orders).toEqual(notes('ax'))
  })
})

describe('writing back', () => {
  const fleet = addShips(emptyFleet('Blue'), { design: kestrel, count: 2 })
  const forces = ['Blue', 'Red'].map((fleetId) => ({ contingents: [{ fleetId, fleet }] }))
  const hurt = (ship: number): Order => ({
    kind: 'overrule',
    ship,
    change: { condition: { ...FRESH, hpLost: 40 } },
  })
  const battle = after(valueOf(startBattle(setUp(forces, {}, coreRules), coreRules)), hurt(0), hurt(1))
  const states = (now: Fleet) => aftermathOf(now, 'Blue', battle).map(({ state }) => state)
  const losses = (now: Fleet, overwrite = false) =>
    withAftermath(now, 'Blue', battle, overwrite).ships.map(({ condition }) => condition.hpLost)
  const second = (changes: object): Fleet => ({
    ...fleet,
    ships: fleet.ships.with(1, { ...fleet.ships[1]!, ...changes }),
  })

  test('finds a renamed ship, and knows when it has been done', () => {
    expect(losses(second({ name: 'Renamed' }))).toEqual([40, 40])
    expect(states(withAftermath(fleet, 'Blue', battle))).toEqual(['written', 'written'])
  })

  test('spares the twin that was built in place of a removed ship, even after the fleet was saved', () => {
    const saved = valueOf(readFleet(fleetAsJson(removeShips(fleet, [fleet.ships[1]!.id]))))
    const rebuilt = addShips(saved, { design: kestrel, count: 1 })

    expect(states(rebuilt)).toEqual(['due', 'gone'])
    expect(losses(rebuilt, true)).toEqual([40, 0])
  })

  test('spares a refitted ship', () => {
    const refitted = refit(fleet, [fleet.ships[1]!.id], gnat, coreRules)

    expect(states(refitted)).toEqual(['due', 'refitted'])
    expect(losses(refitted, true)).toEqual([40, 0])
  })

  test('overwrites damage from elsewhere only when told to', () => {
    const changed = second({ condition: { ...FRESH, hpLost: 7 } })

    expect([losses(changed), losses(changed, true)]).toEqual([
      [40, 7],
      [40, 40],
    ])
  })
})

describe('the ship in hand', () => {
  const scene = look(battleWith([[kestrel], [kestrel]], [{ position: ORIGIN }, { position: [4, 9, 0] }]))
  const [ship, target] = [scene.ships[0]!, scene.ships[1]!]
  const plan: BurnPlan = { heading: 30, pitch: 0, share: 1, facing: 'burn', roll: 0 }

  test.each([
    ['bow', 'forward'],
    ['port', 'port'],
    ['starboard', 'starboard'],
    ['stern', 'aft'],
  ] as const)(
    'B4: a full burn that ends %s to the target is legal, and has it in the %s arc',
    (facing, arc) => {
      const { motion } = valueOf(
        previewMove(scene, ship, plannedBurn(scene, ship, { ...plan, facing }, target)),
      )

      expect(measure(scene, { ...ship, motion }, target).arcs).toEqual([arc])
    },
  )

  test('B4: a burn put as heading, pitch and share is the same burn', () => {
    const { deltaV } = plannedBurn(scene, ship, { ...plan, ...burnFor(scene, ship, [1, -0.5, 0.25]) })

    expect(deltaV).toEqual([1, -0.5, 0.25].map((part) => expect.closeTo(part)))
  })

  test('B10: the map shows 120° forward and aft, and the high and low arcs of a ship on its side', () => {
    const level = { ...ship.motion, bow: pointing(0) }

    expect(flatArcsOf(level, coreRules)).toEqual([
      { arc: 'starboard', from: 60, to: 120 },
      { arc: 'aft', from: 120, to: 240 },
      { arc: 'port', from: 240, to: 300 },
      { arc: 'forward', from: 300, to: 420 },
    ])
    expect(flatArcsOf({ ...level, roll: 90 }, coreRules).map(({ arc }) => arc)).toEqual([
      'high',
      'aft',
      'low',
      'forward',
    ])
  })

  test('G2: a Kestrel’s lasers band its sides, and nothing covers its stern', () => {
    expect(bandsInto(scene, ship, 'port')).toEqual({ bears: true, rangesKm: [2000, 4000, 8000] })
    expect(bandsInto(scene, ship, 'aft')).toEqual({ bears: false, rangesKm: [] })
  })
})

test('the sample skirmish finds all of its classes among the stock ships', () => {
  expect(skirmishFleets(stockDesigns).map(({ ships }) => ships.length)).toEqual([3, 7])
})
