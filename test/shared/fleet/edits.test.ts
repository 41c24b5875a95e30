import { TEXT_LIMITS } from '@shared/design/design'
import { addShips, changeConditions, refit, removeShips, setCarrier } from '@shared/fleet/edits'
import { designOf, MAX_SHIPS } from '@shared/fleet/fleet'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { fleetOf, ids, vesselsOf, withLosses, withShip } from '../../support/fleets'
import { drover, gnat, kestrel } from '../../support/ships'

test('twelve ships of a class come in one action, each with its own name and hull number', () => {
  const { ships, designs, squadrons } = fleetOf([kestrel, 12, 'Van'])

  expect(new Set(ships.map(({ name }) => name)).size).toBe(12)
  expect(ships.map(({ hullNumber }) => hullNumber)).toEqual(
    ['01', '02', '03', '04', '05', '06', '07', '08', '09', '10', '11', '12'].map((number) => `KE-${number}`),
  )
  expect(Object.values(designs)).toEqual([kestrel])
  expect(squadrons).toEqual(['Van'])
})

test('small craft are numbered after their class, however long its name', () => {
  expect(fleetOf([gnat, 2], [gnat, 1]).ships.map(({ name }) => name)).toEqual(['Gnat 1', 'Gnat 2', 'Gnat 3'])

  const [ship] = fleetOf([{ ...gnat, name: 'x'.repeat(TEXT_LIMITS.name) }, 1]).ships
  expect(ship?.name).toBe(`${'x'.repeat(TEXT_LIMITS.name - 2)} 1`)
})

test('the largest fleet repeats no name, hull number or id, and takes no more ships', () => {
  const fleet = fleetOf([kestrel, 3000], [drover, 3000])

  for (const field of ['id', 'name', 'hullNumber'] as const)
    expect(new Set(fleet.ships.map((ship) => ship[field])).size).toBe(MAX_SHIPS)
  expect(addShips(fleet, { design: gnat, count: 1 })).toBe(fleet)
})

test('designs of one name, or of a name in any script, are held apart', () => {
  const designs = [
    kestrel,
    { ...kestrel, sm: 10 },
    { ...gnat, name: '隼' },
    { ...gnat, name: 'Ястреб' },
    { ...gnat, name: 'constructor' },
  ]
  const fleet = fleetOf(...designs.map((design): [typeof design, number] => [design, 1]))

  expect(fleet.ships.map((ship) => designOf(fleet, ship))).toEqual(designs)
})

test('promise 14: damaging one of three sisters changes neither the others nor the class', () => {
  const fleet = fleetOf([kestrel, 3])
  const hit = changeConditions(fleet, ids(2), (condition) => ({
    ...condition,
    hpLost: 150,
    systems: { 'rear-2': 'disabled' },
  }))

  expect(vesselsOf(hit).map(({ currentStats }) => [currentStats.hp, currentStats.accelerationG])).toEqual([
    [400, 2],
    [250, 1],
    [400, 2],
  ])
  expect(hit.designs).toBe(fleet.designs)
})

test('promise 14: refitting one of three sisters keeps its name, crew and damage, and leaves the others', () => {
  const fleet = withLosses(withShip(fleetOf([kestrel, 3]), 2, { name: 'Resolute', crewScore: 16 }), 2, {
    hpLost: 150,
  })
  const refitted = refit(fleet, ids(2), { ...kestrel, sm: 10 }, coreRules)

  expect(refitted.ships.map((ship) => designOf(refitted, ship).sm)).toEqual([9, 10, 9])
  expect(refitted.ships[1]).toEqual({ ...fleet.ships[1], design: 'kestrel-2' })
})

test('a fleet lets go of a design with the last ship built to it', () => {
  const fleet = fleetOf([kestrel, 2], [gnat, 1])
  const larger = { ...kestrel, sm: 10 }

  expect(Object.values(removeShips(fleet, ids(1, 3)).designs)).toEqual([kestrel])
  expect(Object.values(refit(fleet, ids(1, 2), larger, coreRules).designs)).toEqual([gnat, larger])
})

test('removing a carrier sets its craft free', () => {
  const fleet = setCarrier(fleetOf([drover, 1], [gnat, 2]), ids(2, 3), 'ship-1')

  expect(removeShips(fleet, ids(1)).ships.map(({ carriedBy }) => carriedBy)).toEqual([undefined, undefined])
})

test('an edit works out again only the ship that it touched', () => {
  const fleet = fleetOf([kestrel, 3])
  const [before, after] = [vesselsOf(fleet), vesselsOf(withLosses(fleet, 2, { hpLost: 1 }))]

  expect(after.map((vessel, index) => vessel === before[index])).toEqual([true, false, true])
})
