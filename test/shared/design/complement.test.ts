import { assess } from '@shared/design/assessment'
import {
  addCraft,
  complementOf,
  craftCountOf,
  setCraftCount,
  withComplement,
} from '@shared/design/complement'
import { COMPLEMENT_LIMITS, type Design } from '@shared/design/design'
import { assessShips } from '@shared/fleet/assessed-ships'
import { berthings } from '@shared/fleet/carried-craft'
import { addShips, refit } from '@shared/fleet/edits'
import { designOf, MAX_SHIPS, type Fleet } from '@shared/fleet/fleet'
import { fleetForPlayers } from '@shared/fleet/players-copy'
import { fullPriceOf } from '@shared/design/budget'
import { totalsOf, valueOfShip } from '@shared/fleet/totals'
import { writeFleet } from '@shared/formats/fleet-file'
import { designAsJson, readDesign, writeDesign } from '@shared/formats/ship-file'
import { orderFleet } from '@shared/generator/fleets'
import { statsOf } from '@shared/presentation/stat-line'
import { coreRules } from '@shared/rules/core'
import { fleetOfClass } from '@shared/simulation/lone-class'
import { describe, expect, test } from 'vitest'
import { stock } from '../../support/captains'
import { fleetOf } from '../../support/fleets'
import { designWith, parseDesign, valueOf } from '../../support/ships'

const [skua, thistle, rookery] = ['Skua', 'Thistle', 'Rookery'].map(stock) as [Design, Design, Design]
const carrier = addCraft(addCraft(rookery, skua, 4), thistle, 2)
const assessed = (design: Design) => assess(design, coreRules)
const craftProblems = (design: Design) => assessed(design).problems.filter(({ rule }) => rule === 'C21')
const loadOf = (fleet: Fleet, id: string) =>
  fleet.ships.filter(({ carriedBy }) => carriedBy === id).map((ship) => designOf(fleet, ship).name)

describe('C21: in a design', () => {
  test('the craft have a bill of their own, and leave the carrier’s cost as it was', () => {
    const ship = assessed(carrier)

    expect(ship.cost.value).toBe(assessed(rookery).cost.value)
    expect(ship.complementBill.value).toBe(
      4 * valueOfShip(assessed(skua)) + 2 * valueOfShip(assessed(thistle)),
    )
    expect(statsOf(ship, ['complement'])[0]?.text).toBe('4 × Skua, 2 × Thistle')
    expect(ship.problems).toEqual([])
  })

  test('more of a class add to its count, and leaving every class out gives back the bare design', () => {
    expect(complementOf(addCraft(carrier, skua, 1)).map(({ count }) => count)).toEqual([5, 2])
    expect(setCraftCount(setCraftCount(carrier, 0, 0), 0, 0)).toStrictEqual(rookery)
  })

  test('a craft comes without its picture or its own complement', () => {
    const added = { ...addCraft(skua, thistle, 1), picture: 'data:image/png;base64,AAAA' }

    expect(complementOf(addCraft(rookery, added, 1))).toStrictEqual([{ design: skua, count: 1 }])
  })

  test('60 t of hangars hold two 30 t craft, and the fix leaves out the rest', () => {
    const tender = designWith({ 'centre-1': 'hangar-bay', 'centre-2': 'hangar-bay' })
    const [fault] = craftProblems(addCraft(tender, thistle, 5))

    expect(craftProblems(addCraft(tender, thistle, 2))).toEqual([])
    expect(fault?.message).toBe('The complement weighs 150 t, and the hangars hold 60 t.')
    expect(fault?.fix?.label).toBe('Leave out 3 × Thistle')
    expect(fault?.fix?.result().design).toEqual(addCraft(tender, thistle, 2))
  })

  test('one craft of the right size rides as the upper stage', () => {
    const slots = Object.fromEntries([1, 2, 3, 4, 5, 6].map((at) => [`front-${at}`, 'upper-stage']))
    const booster = designWith(slots, { sm: 6 })

    expect(craftProblems(addCraft(booster, thistle, 1))).toEqual([])
    expect(craftProblems(addCraft(booster, thistle, 2))[0]?.fix?.label).toBe('Leave out 1 × Thistle')
  })

  test('a craft’s error is the carrier’s', () => {
    const [fault] = craftProblems(addCraft(rookery, { ...skua, tl: 7 }, 2))

    expect(fault?.message).toMatch(/^The Skua in the complement is not legal\. .* needs TL/)
    expect(fault?.fix?.result().design).toEqual(rookery)
  })
})

describe('C21: in a fleet', () => {
  test('each carrier has its craft aboard, and the fleet counts each of them once', () => {
    const fleet = fleetOfClass(carrier, 2)
    const vessels = assessShips(fleet, coreRules)
    const wing = ['Skua', 'Skua', 'Skua', 'Skua', 'Thistle', 'Thistle']

    expect([loadOf(fleet, 'ship-1'), loadOf(fleet, 'ship-2')]).toEqual([wing, wing])
    expect(new Set(fleet.ships.map(({ name }) => name)).size).toBe(14)
    expect([...berthings(vessels).values()].map(({ fault }) => fault)).toEqual([null, null])
    expect(totalsOf(vessels).cost.value).toBe(2 * fullPriceOf(assessed(carrier)))
  })

  test('a refit brings the craft that the design has gained, and takes none away', () => {
    const fleet = fleetOf([carrier, 2])
    const refitted = (design: Design) =>
      refit(fleet, ['ship-1'], design, coreRules).ships.filter(({ carriedBy }) => carriedBy === 'ship-1')

    expect(refitted(addCraft(carrier, skua, 2))).toHaveLength(craftCountOf(carrier) + 2)
    expect(refitted(withComplement(carrier, []))).toHaveLength(craftCountOf(carrier))
  })

  test('a nearly full fleet takes only the carriers whose craft it has room for', () => {
    const fleet = addShips(fleetOf([skua, MAX_SHIPS - 13]), { design: carrier, count: 2 })

    expect(fleet.ships).toHaveLength(MAX_SHIPS - 6)
  })

  test('the generator pays for the complement, and adds no wing of its own', () => {
    const budget = 2.05 * fullPriceOf(assessed(carrier))
    const library = [{ design: carrier }, { design: skua }]
    const { fleet, spent } = valueOf(
      orderFleet({ budget, role: 'carrier', from: { library }, seed: 1 }, coreRules),
    )
    const carriers = fleet.ships.filter((ship) => designOf(fleet, ship).name === 'Rookery')

    expect(new Set(carriers.map(({ id }) => loadOf(fleet, id).length))).toEqual(new Set([6]))
    expect(fleet.squadrons).toContain(`${carriers[0]?.name} Wing`)
    expect(totalsOf(assessShips(fleet, coreRules)).cost.value).toBeCloseTo(spent)
    expect(spent).toBeLessThanOrEqual(budget)
  })
})

describe('C21: in a file', () => {
  const read = (...craftComplement: unknown[]) => readDesign({ ...designAsJson(rookery), craftComplement })

  test('a ship file holds its craft whole', () => {
    expect(valueOf(parseDesign(writeDesign(carrier)))).toEqual(carrier)
  })

  test('a whole ship file may be pasted in, and what is the GM’s goes no further', () => {
    const pasted = { ...designAsJson(skua), houseRules: { notes: 'A secret' }, GMnotes: 'A secret' }
    const design = valueOf(read({ design: pasted, gmNotes: 'A secret' }))

    expect(complementOf(design)).toEqual([{ design: skua, count: 1 }])
    expect(writeFleet(fleetForPlayers(fleetOf([design, 1])))).not.toContain('secret')
  })

  test.each([
    [[{ design: carrier }], '“craftComplement › 1 › design › craftComplement” must be left out'],
    [[{ design: skua, count: 101 }], '“craftComplement › 1 › count” must be at most 100'],
    [Array(COMPLEMENT_LIMITS.classes + 1).fill({ design: skua }), 'must have at most 8 entries'],
    [[{ design: 'Skua' }], '“craftComplement › 1 › design” must be an object'],
    [[{ design: { ...designAsJson(skua), version: 99 } }], 'newer Fleetwright'],
  ])('a complement out of bounds is refused: %#', (classes, message) => {
    expect(read(...classes)).toMatchObject({ ok: false, message: expect.stringContaining(message) })
  })
})
