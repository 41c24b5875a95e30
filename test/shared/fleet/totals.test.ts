import { sum } from '@shared/figure'
import { battleValueOf } from '@shared/fleet/battle-value'
import { setCarrier } from '@shared/fleet/edits'
import type { Fleet } from '@shared/fleet/fleet'
import { compositionOf } from '@shared/fleet/composition'
import { paceOf, spendingOf, totalsOf } from '@shared/fleet/totals'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDesign } from '../../support/arbitraries'
import { fleetOf, ids, vesselsOf, withLosses, withShip } from '../../support/fleets'
import { designWith, drover, gnat, kestrel } from '../../support/ships'

const guard = fleetOf([kestrel, 2], [drover, 1], [gnat, 3])
const totals = (fleet: Fleet) => totalsOf(vesselsOf(fleet))

test('two Kestrels, a Drover and three Gnats cost $698,608,000, class by class', () => {
  const { cost, hp } = totals(guard)

  expect(cost.value).toBe(698_608_000)
  expect(cost.terms.map(({ label, amount }) => [label, amount])).toEqual([
    ['2 × Kestrel', 675_500_000],
    ['Drover', 19_250_000],
    ['3 × Gnat', 3_858_000],
  ])
  expect(hp.value).toBe(2 * 400 + 100 + 3 * 40)
})

test('C20: a station holds no fleet back, and a drone adds no crew', () => {
  const station = designWith({}, { role: 'station' })
  const alone = fleetOf([kestrel, 1])
  const mixed = fleetOf([kestrel, 1], [station, 1], [{ ...kestrel, role: 'drone' }, 1])

  expect(paceOf(vesselsOf(mixed))).toEqual(paceOf(vesselsOf(alone)))
  expect(paceOf(vesselsOf(fleetOf([{ ...kestrel, role: 'station' }, 1], [station, 1])))).toEqual(
    paceOf(vesselsOf(alone)),
  )
  expect(totals(mixed).crew.value).toBe(totals(alone).crew.value)
})

test('C12: a budget counts ordnance, and not fuel', () => {
  const { cost, ordnanceBill, fuelBill } = totals(
    fleetOf([{ ...kestrel, ordnance: [{ type: 'kkmp', tons: 2, count: 4 }] }, 1]),
  )

  expect(Math.min(ordnanceBill.value, fuelBill.value)).toBeGreaterThan(0)
  expect(cost.value).toBe(337_750_000 + ordnanceBill.value)
})

test('B21: a fleet’s battle value is that of its ships as they now stand, added up', () => {
  const worn = withLosses(guard, 1, { hpLost: 200 })
  const [first, second, freighter, fighter] = vesselsOf(worn).map(
    ({ assessment, ship }) => battleValueOf(assessment, ship.condition).value,
  )

  expect(first).toBeLessThan(second!)
  expect(totals(worn).battleValue.value).toBe(first! + second! + freighter! + 3 * fighter!)
})

test('G13: a ship that is captured, or at −5 × HP, adds no HP or battle value and holds no one back', () => {
  const pair = fleetOf([kestrel, 1], [drover, 1])
  const alone = totals(fleetOf([kestrel, 1]))

  for (const fleet of [withShip(pair, 2, { status: 'captured' }), withLosses(pair, 2, { hpLost: 600 })]) {
    const { hp, battleValue, slowest, cost } = totals(fleet)
    expect([hp.value, battleValue.value, slowest?.value]).toEqual([400, alone.battleValue.value, 2])
    expect(cost.value).toBe(totals(pair).cost.value)
  }
})

test('G14: the fleet’s pace is that of its worst ship as it now stands', () => {
  const sisters = fleetOf([kestrel, 3])
  const fuel = vesselsOf(sisters)[0]!.assessment.tanks[0]!.fuel!.id
  const fleet = withLosses(withLosses(sisters, 2, { systems: { 'rear-2': 'destroyed' } }), 3, {
    fuelUsed: { [fuel]: 0.5 },
  })
  const { slowest, shortestLegs } = totals(fleet)

  expect([slowest?.vessel.ship.id, shortestLegs?.vessel.ship.id]).toEqual(ids(2, 3))
  expect(paceOf(vesselsOf(fleet))).toMatchObject({
    accelerationG: 1,
    deltaVKms: expect.closeTo(48.28 / 2, 1),
  })
})

test('carried craft and ships in dock hold no one back', () => {
  const fleet = fleetOf([kestrel, 1], [drover, 1])

  expect(totals(fleet).slowest?.vessel.ship.id).toBe('ship-2')
  expect(totals(setCarrier(fleet, ids(2), 'ship-1')).slowest?.value).toBe(2)
  expect(totals(withShip(fleet, 2, { status: 'docked' })).slowest?.value).toBe(2)
  expect(paceOf([])).toBeNull()
})

test('where the money goes adds up to the cost, whatever the ships', () => {
  fc.assert(
    fc.property(anyDesign, anyDesign, (first, second) => {
      const vessels = vesselsOf(fleetOf([first, 3], [second, 1]))
      const cost = totalsOf(vessels).cost.value
      expect(Math.abs(sum([...spendingOf(vessels).values()]) - cost)).toBeLessThanOrEqual(cost * 1e-9)
    }),
  )
})

test('the composition lists classes largest first, and gathers the smallest', () => {
  expect(compositionOf(vesselsOf(guard), 'ships', 3)).toEqual([
    ['Gnat', 3],
    ['Kestrel', 2],
    ['Drover', 1],
  ])
  expect(compositionOf(vesselsOf(guard), 'cost', 2)).toEqual([
    ['Kestrel', 675_500_000],
    ['2 others', 23_108_000],
  ])
})

test('G13: craft aboard a lost carrier, however deep, add no HP or battle value until they are taken off', () => {
  const nested = setCarrier(setCarrier(guard, ids(4), 'ship-3'), ids(5), 'ship-4')
  const left = totals(fleetOf([kestrel, 2], [gnat, 1]))

  for (const fleet of [
    withShip(nested, 3, { status: 'destroyed' }),
    withLosses(nested, 3, { hpLost: 600 }),
  ]) {
    expect([totals(fleet).hp.value, totals(fleet).battleValue.value]).toEqual([840, left.battleValue.value])
    expect(totals(setCarrier(fleet, ids(4), undefined)).hp.value).toBe(920)
  }
})
