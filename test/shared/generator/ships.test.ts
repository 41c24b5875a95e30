import { craftCountOf } from '@shared/design/complement'
import { ROLES } from '@shared/design/design'
import { meanDamage } from '@shared/dice'
import { fullPriceOf } from '@shared/design/budget'
import { valueOfShip } from '@shared/fleet/totals'
import { writeDesign } from '@shared/formats/ship-file'
import { armourAgainst } from '@shared/gunnery/armour-penetration'
import { NO_CAMPAIGN, type Campaign } from '@shared/rules/campaign'
import { rulesOf } from '@shared/rules/campaign-rules'
import { coreRules } from '@shared/rules/core'
import { meets } from '@shared/generator/needs'
import { orderShips, type ShipOrder } from '@shared/generator/ships'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseDesign } from '../../support/ships'

const USUAL: ShipOrder = { role: 'warship', tl: 10, superscience: false, sm: 9, seed: 1 }

function offer(order: Partial<ShipOrder>, rules = coreRules) {
  const answer = orderShips({ ...USUAL, ...order }, rules)
  if (!answer.ok) throw new Error(answer.message)
  return answer.value
}

const under = (changes: Partial<Campaign>) => rulesOf({ ...NO_CAMPAIGN, name: 'The Reach', ...changes })

const anyOrder = (roles: readonly ShipOrder['role'][] = ROLES, leastSm = 4) =>
  fc.record({
    role: fc.constantFrom(...roles),
    tl: fc.integer({ min: 7, max: 12 }),
    superscience: fc.boolean(),
    sm: fc.integer({ min: leastSm, max: 15 }),
    seed: fc.nat(),
  })

test.each(ROLES)('every TL and size has several different %s designs, with no error or warning', (role) => {
  fc.assert(
    fc.property(anyOrder([role]), (order) => {
      const { ships, shortfalls } = offer(order)
      const { tl, sm, superscience } = order

      expect(shortfalls).toEqual([])
      expect(ships.length).toBeGreaterThanOrEqual(3)
      expect(new Set(ships.map(({ design }) => design.name)).size).toBe(ships.length)
      expect(new Set(ships.map(({ design: d }) => JSON.stringify([d.front, d.centre, d.rear]))).size).toBe(
        ships.length,
      )
      for (const ship of ships) {
        expect(ship.problems).toEqual([])
        expect(ship.design).toMatchObject({ role, tl, sm, superscience })
        expect(ship.accelerationG.value > 0).toBe(role !== 'station')
        expect(ship.fuelBill.value).toBeLessThanOrEqual(0.6 * ship.cost.value)
        expect(parseDesign(writeDesign(ship.design))).toEqual({ ok: true, value: ship.design })
      }
    }),
    { numRuns: 12 },
  )
})

test('a fighting ship is thickest in the bow, and has a forward weapon that gets through its own flank', () => {
  fc.assert(
    fc.property(anyOrder(['fighter', 'patrol', 'warship']), (order) => {
      for (const { armour, weapons } of offer(order).ships) {
        const through = weapons
          .filter(({ arcs }) => arcs.includes('forward'))
          .map(
            (weapon) =>
              meanDamage(weapon.damage) * (weapon.launchKms ?? 1) -
              armourAgainst(
                { ...armour.centre, layers: armour.centre.layers.slice(0, 1) },
                weapon.type,
                coreRules,
              ),
          )
        expect(armour.front.points.value).toBeGreaterThan(armour.centre.points.value)
        expect(Math.max(...through)).toBeGreaterThan(0)
      }
    }),
    { numRuns: 30 },
  )
})

test('C8: a patrol ship’s turrets leave no direction uncovered', () => {
  for (const { weapons } of offer({ role: 'patrol', superscience: true, tl: 11 }).ships) {
    for (const arc of ['forward', 'aft', 'port', 'starboard', 'high', 'low'] as const)
      expect(weapons.filter(({ arcs }) => arcs.includes(arc))).not.toEqual([])
  }
})

test('a ship that is lived in has a berth for everyone, and no plant that runs down in hours', () => {
  fc.assert(
    fc.property(
      anyOrder(
        ROLES.filter((role) => role !== 'fighter' && role !== 'drone'),
        6,
      ),
      (order) => {
        for (const { berths, crew, reactors } of offer(order).ships) {
          expect(berths.value).toBeGreaterThanOrEqual(crew.value)
          expect(reactors.map(({ endurance }) => endurance?.unit)).not.toContain('hours')
        }
      },
    ),
    { numRuns: 30 },
  )
})

test('C20: a drone has no place for anyone at any size, and outruns what a crew could bear', () => {
  fc.assert(
    fc.property(anyOrder(['drone']), (order) => {
      for (const { crew, people, weapons } of offer(order).ships)
        expect([crew.value, people, weapons.length > 0]).toEqual([0, 0, true])
    }),
    { numRuns: 15 },
  )
  expect(offer({ role: 'drone', sm: 5, needs: { accelerationG: 8 } }).shortfalls).toEqual([])
})

test('C20: a station has a drive only when one is asked for', () => {
  for (const { accelerationG, problems } of offer({ role: 'station', needs: { accelerationG: 0.01 } }).ships)
    expect([accelerationG.value >= 0.01, problems]).toEqual([true, []])
})

test('the same seed gives the same ships, and another gives others', () => {
  const designs = (seed: number) => offer({ seed }).ships.map(({ design }) => design)

  expect(designs(7)).toEqual(designs(7))
  expect(designs(8)).not.toEqual(designs(7))
})

describe('a budget', () => {
  test('C12: is never passed, ordnance included, and buys as large a hull as it can', () => {
    fc.assert(
      fc.property(anyOrder(['warship']), fc.integer({ min: 60, max: 20_000 }), (order, millions) => {
        for (const ship of offer({ ...order, sm: undefined, budget: millions * 1e6 }).ships) {
          expect(valueOfShip(ship)).toBeLessThanOrEqual(millions * 1e6)
          expect(valueOfShip(ship)).toBeGreaterThan(millions * 1e6 * 0.15)
        }
      }),
      { numRuns: 12 },
    )
  })

  test('that buys nothing is told what the cheapest costs', () => {
    expect(orderShips({ ...USUAL, sm: undefined, budget: 1000 }, coreRules)).toMatchObject({
      code: 'budget-too-small',
      message: expect.stringMatching(/^\$1K buys no warship at TL10\. The cheapest costs about \$[\d.]+M\.$/),
    })
  })
})

describe('needs', () => {
  test('are all met, by every ship offered', () => {
    const needs = {
      accelerationG: 2,
      deltaVKms: 30,
      cargoTons: 900,
      hangarTons: 300,
      berths: 200,
      ftlRating: 1,
    }
    const { ships, shortfalls } = offer({ role: 'explorer', tl: 11, superscience: true, sm: 10, needs })

    expect(shortfalls).toEqual([])
    expect(ships.map((ship) => meets(ship, needs))).toEqual([true, true, true, true])
  })

  test('F6: more thrust than the crew can bear is named, with the most that it can', () => {
    const { ships, shortfalls } = offer({ needs: { accelerationG: 10, cargoTons: 100 } })

    expect(shortfalls).toEqual([
      {
        need: 'accelerationG',
        best: 3,
        message:
          'No SM+9 warship at TL10 can have 10 G of acceleration along with 100 t of cargo. The best is 3 G. Without superscience, more than 3 G harms the crew.',
      },
    ])
    expect(ships.every((ship) => meets(ship, { accelerationG: 3, cargoTons: 100 }))).toBe(true)
  })

  test('a stardrive without superscience is explained', () => {
    expect(offer({ needs: { ftlRating: 1 } }).shortfalls[0]!.message).toBe(
      'No SM+9 warship at TL10 can have an FTL rating of 1. A stardrive is superscience.',
    )
  })

  test('whatever is asked, the ships are sound and have all that they are said to have', () => {
    const anyNeeds = fc.record(
      {
        accelerationG: fc.constantFrom(0.01, 1, 5, 1000),
        deltaVKms: fc.constantFrom(5, 100, 1e5),
        cargoTons: fc.constantFrom(10, 2000, 1e9),
        hangarTons: fc.constantFrom(30, 1e4),
        berths: fc.constantFrom(4, 5000),
        ftlRating: fc.constantFrom(1, 30),
      },
      { requiredKeys: [] },
    )
    fc.assert(
      fc.property(anyOrder(), anyNeeds, (order, needs) => {
        const { ships, shortfalls } = offer({ ...order, needs })
        const lowered = { ...needs, ...Object.fromEntries(shortfalls.map(({ need, best }) => [need, best])) }

        for (const { need, best } of shortfalls) expect(best).toBeLessThan(needs[need]!)
        expect(ships.filter((ship) => ship.problems.length > 0 || !meets(ship, lowered))).toEqual([])
      }),
      { numRuns: 15 },
    )
  })
})

describe('under a campaign', () => {
  const idsIn = (order: Partial<ShipOrder>, rules = coreRules) =>
    offer(order, rules).ships.flatMap(({ installedSystems, weapons }) => [
      ...installedSystems.map(({ system }) => system.id),
      ...weapons.map(({ type }) => type.id),
    ])

  test('what is banned is done without', () => {
    const banned = ['armour-nanocomposite', 'particle-beam', 'orion-drive', 'fusion-reactor', 'battery-major']

    expect(idsIn({})).toEqual(expect.arrayContaining(banned))
    expect(idsIn({}, under({ banned })).filter((id) => banned.includes(id))).toEqual([])
  })

  test('its own systems and changed figures are judged like any other', () => {
    const torch = { ...coreRules.systems.get('fusion-torch')!, id: 'ember-drive', superscience: false }
    const figures = { 'systems.armour-steel.ddr.9': 500 }

    expect(idsIn({}, under({ newSystems: [torch], figures }))).toEqual(
      expect.arrayContaining(['ember-drive', 'armour-steel']),
    )
  })

  test('C17: with every book, ships are sound, have the book’s weapons, and have nothing odd', () => {
    const rules = under({ books: [2, 3, 4, 5, 6, 7, 8] })
    const ODD = /ether|wood|iron|adamant|orichalcum|structural-field|perpetual|spirit|nema|tractor|book-built/
    fc.assert(
      fc.property(anyOrder(), (order) => {
        for (const { design, problems } of offer(order, rules).ships) {
          expect(problems).toEqual([])
          expect(JSON.stringify([design.front, design.centre, design.rear, design.features])).not.toMatch(ODD)
        }
      }),
      { numRuns: 20 },
    )
    expect(idsIn({ tl: 12 }, rules)).toContain('graser')
  })

  test('C17: with no book chosen, the book’s weapons serve only once the usual ones are banned', () => {
    const banned = ['laser', 'particle-beam', 'railgun', 'cannon', 'missile']

    expect(idsIn({ tl: 12 })).not.toContain('graser')
    expect(idsIn({ tl: 12 }, under({ banned }))).toContain('graser')
  })

  test('an order above its TL, or for what it has no engine for, is refused in plain words', () => {
    const engines = [...coreRules.systems.values()]
      .filter(({ kind }) => kind === 'engine')
      .map(({ id }) => id)

    expect(orderShips(USUAL, under({ tlCeiling: 9 }))).toMatchObject({
      message: '“The Reach” goes no higher than TL9.',
    })
    expect(orderShips(USUAL, under({ banned: engines }))).toMatchObject({ code: 'no-such-ship' })
  })
})

test('C21: a carrier comes with a complement, which its budget pays for', () => {
  const unlimited = offer({ role: 'carrier', sm: 10 }).ships
  const budget = valueOfShip(unlimited[0]!) + 1e7
  const limited = offer({ role: 'carrier', sm: 10, budget }).ships

  for (const { design, problems } of unlimited) {
    expect(design.craftComplement).toMatchObject([{ design: { role: 'fighter' } }])
    expect(problems).toEqual([])
  }
  expect(craftCountOf(limited[0]!.design)).toBeLessThan(craftCountOf(unlimited[0]!.design))
  for (const ship of limited) expect(fullPriceOf(ship)).toBeLessThanOrEqual(budget)
})
