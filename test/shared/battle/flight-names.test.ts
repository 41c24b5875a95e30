import { unitName } from '@shared/battle/agenda'
import type { Battle } from '@shared/battle/battle'
import { flightNameOf } from '@shared/battle/flight-names'
import { pointing } from '@shared/battle/geometry/space'
import { sceneKnownTo } from '@shared/battle/known-scene'
import { namesFor, type Reader } from '@shared/battle/log-names'
import type { Order } from '@shared/battle/orders'
import { shipNameOf } from '@shared/battle/scene'
import { stockDesigns } from '@shared/formats/stock-ships'
import { describe, expect, test } from 'vitest'
import { after, battleWith, END, look, several } from '../../support/battles'
import { gnat, kestrel, wasp } from '../../support/ships'
import { historyOf, sentencesOf, wholeTextOf } from '../../support/stories'

const rookery = stockDesigns.find(({ name }) => name === 'Rookery')!
const launch = (...craft: number[]): Order => ({ kind: 'launch', ship: 0, craft })
const destroy = (ship: number): Order => ({ kind: 'overrule', ship, change: { fate: 'destroyed' } })
const form = (...ships: number[]): Order => ({ kind: 'form-flight', ships })

/** It checks that the list, the map and the log agree on each. */
function namesOf(battle: Battle, ids: number[], reader: Reader = null): string[] {
  const scene = look(battle)
  const shown = reader === null ? scene : sceneKnownTo(scene, reader)
  const names = ids.map((id) => unitName(shown, id))
  expect(ids.map((id) => flightNameOf(shown, id) ?? shipNameOf(shown, id))).toEqual(names)
  expect(ids.map(namesFor(scene, reader).unit)).toEqual(names)
  return names
}

const carrying = battleWith(
  [[rookery, ...several(6, gnat)], [kestrel]],
  [{ position: [0, 0, 0] }, ...Array(6).fill({ carrier: 0 }), { position: [1, 0, 0] }],
)
const flying = battleWith(
  [[...several(6, gnat), wasp], [kestrel]],
  [...Array(7).fill({ position: [0, 0, 0] }), { position: [1, 0, 0], bow: pointing(180) }],
)

describe('B14: a side’s own flights', () => {
  test('each batch of a flight has a name of its own, and keeps it through its losses', () => {
    const launched = after(carrying, launch(1, 2), launch(3, 4), launch(5, 6))
    const names = ['Gnat flight 1', 'Gnat flight 1b', 'Gnat flight 1c']

    expect(namesOf(launched, [2, 4, 6])).toEqual(names)
    expect(namesOf(after(launched, destroy(1), destroy(2), destroy(3)), [2, 4, 6], 0)).toEqual(names)
  })

  test('a craft alone goes by its own name, and the flight that it left keeps its name', () => {
    expect(namesOf(after(carrying, launch(1)), [1])).toEqual(['Blue 2'])
    expect(namesOf(after(flying, form(0)), [0, 1])).toEqual(['Blue 1', 'Gnat flight 1'])
  })

  test('a flight that was put together in play goes by its first craft, even once that is lost', () => {
    expect(namesOf(after(flying, form(6, 0), destroy(6)), [0, 1])).toEqual([
      'Blue 7’s flight',
      'Gnat flight 1',
    ])
  })

  test('a launch is told by the names that the craft then fly under', () => {
    expect(sentencesOf(historyOf(carrying, [launch(1, 2), launch(3, 4), launch(5)]))).toEqual([
      'Blue 1 launches Gnat flight 1.',
      'Blue 1 launches Gnat flight 1b.',
      'Blue 1 launches Blue 6.',
    ])
  })

  test('the GM’s log adds the side to a name that two sides have', () => {
    const scene = look(after(battleWith([several(4, gnat), several(2, gnat)], []), form(2, 3)))

    expect([0, 2, 4].map(namesFor(scene, null).unit)).toEqual([
      'Gnat flight 1 (Blue)',
      'Gnat flight 1b (Blue)',
      'Gnat flight 1 (Red)',
    ])
  })
})

describe('B18: a flight of contacts', () => {
  test('it keeps one name when its leader is lost, and when a craft drops out', () => {
    expect(namesOf(flying, [0, 5], 1)).toEqual(['Contacts 1–6', 'Contacts 1–6'])
    expect(namesOf(after(flying, destroy(0), form(5)), [1, 5], 1)).toEqual(['Contacts 1–6', 'Contact 6'])
  })

  test('its name does not count the craft that are still in a hangar', () => {
    expect(namesOf(after(carrying, launch(1, 2)), [1], 1)).toEqual(['Contacts 2–3'])
    expect(namesOf(after(carrying, launch(1, 2), launch(3, 4, 5)), [1, 3], 1)).toEqual([
      'Contacts 2–3',
      'Contacts 4–6',
    ])
  })

  test('its name does not count a craft that is out of sight', () => {
    const placement = { ...flying.setup.ships[5]!.placement, position: [9000, 0, 0] as const }
    const parted = after(flying, form(5), { kind: 'overrule', ship: 5, change: { placement } })

    expect(namesOf(parted, [0], 1)).toEqual(['Contacts 1–5'])
  })

  test('one that was put together in play lists its numbers', () => {
    expect(namesOf(after(flying, form(6, 0, 1)), [6, 2], 1)).toEqual(['Contacts 1–2, 7', 'Contacts 3–6'])
  })

  test('the log uses that name, in the plural', () => {
    const orders: Order[] = [
      END,
      END,
      { kind: 'fire', ship: 0, target: 7 },
      { kind: 'fire', ship: 7, target: 3 },
    ]
    const text = wholeTextOf(historyOf(flying, orders), 1)

    expect(text).toContain('Red 1 hits Contacts 1–6 with a particle beam.')
    expect(text).toContain('Fire from Contacts 1–6 does Red 1 no harm')
    expect(sentencesOf(historyOf(flying, [{ kind: 'surrender', ships: [0] }]), 1)).toEqual([
      'Contacts 1–6 surrender.',
    ])
  })
})
