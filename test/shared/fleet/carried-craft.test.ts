import { berthings, carriersFor } from '@shared/fleet/carried-craft'
import { setCarrier } from '@shared/fleet/edits'
import type { Fleet } from '@shared/fleet/fleet'
import { idsOf } from '@shared/fleet/assessed-ships'
import { expect, test } from 'vitest'
import { fleetOf, ids, vesselsOf, withShip } from '../../support/fleets'
import { designWith } from '../../support/ships'

const mothership = designWith({ 'centre-1': 'hangar-bay', 'centre-2': 'hangar-bay' })
const boat = designWith({}, { sm: 5 })
const booster = designWith(
  Object.fromEntries([1, 2, 3, 4, 5, 6].map((position) => [`front-${position}`, 'upper-stage'])),
  { sm: 6 },
)

const berthOfFirst = (fleet: Fleet, ...load: number[]) =>
  berthings(vesselsOf(setCarrier(withShip(fleet, 1, { name: 'Mother' }), ids(...load), 'ship-1'))).get(
    'ship-1',
  )

test('two SM+8 hangars take two 30-ton boats exactly, and a third is flagged but allowed', () => {
  const fleet = fleetOf([mothership, 1], [boat, 3])

  expect(berthOfFirst(fleet, 2, 3)).toMatchObject({ usedTons: 60, fault: null })
  expect(berthOfFirst(fleet, 2, 3, 4)?.fault).toBe('Mother carries 90 t of craft, and has hangars for 60 t.')
})

test('an upper stage is one ship, one SM smaller, and needs no hangar', () => {
  const fleet = fleetOf([booster, 1], [boat, 2], [mothership, 1])

  expect(berthOfFirst(fleet, 2)).toMatchObject({
    stage: { ship: { id: 'ship-2' } },
    usedTons: 0,
    fault: null,
  })
  expect(berthOfFirst(fleet, 2, 3)?.fault).toContain('30 t of craft, and has no hangar')
  expect(berthOfFirst(fleet, 4)?.fault).toContain('Its one upper stage must be SM+5.')
})

test('no ship ends up aboard itself, or is offered a carrier that it carries', () => {
  const nested = setCarrier(
    setCarrier(fleetOf([mothership, 4], [boat, 1]), ids(2), 'ship-1'),
    ids(3),
    'ship-2',
  )
  const vessels = vesselsOf(nested)

  expect(setCarrier(nested, ids(1, 3), 'ship-3')).toEqual(nested)
  expect(idsOf(carriersFor(vessels, vessels.slice(0, 1)))).toEqual(ids(4))
  expect(idsOf(carriersFor(vessels, vessels.slice(4)))).toEqual(ids(1, 2, 3, 4))
})

test('a ship aboard one that has lost its hangars can still be told to leave', () => {
  const vessels = vesselsOf(setCarrier(fleetOf([boat, 2]), ids(2), 'ship-1'))

  expect(idsOf(carriersFor(vessels, vessels.slice(1)))).toEqual(ids(1))
})
