import { FRESH, rearmed, refuelled, repaired, type Condition } from '@shared/ship/condition'
import { ammunitionOf, defencesOf, fuelOf, hasBurned, hasFired, ordnanceOf } from '@shared/fleet/supplies'
import { expect, test } from 'vitest'
import { fleetOf, vesselsOf, withLosses } from '../../support/fleets'
import { kestrel } from '../../support/ships'

const fleet = fleetOf([
  {
    ...kestrel,
    ordnance: [
      { type: 'kkmp', tons: 2, count: 4 },
      { type: 'xlmp', tons: 2, count: 3 },
    ],
  },
  1,
])
const after = (losses: Partial<Condition>) => vesselsOf(withLosses(fleet, 1, losses))[0]!

test('G14: a quarter of the fuel leaves a quarter of the delta-v, until it is refuelled', () => {
  const low = fuelOf(after({}))[0]!.withLeft(25)

  expect(after(low).currentStats.deltaVKms).toBeCloseTo(after({}).currentStats.deltaVKms! / 4)
  expect(fuelOf(after(low))).toMatchObject([{ left: 25, full: 100 }])
  expect([hasBurned(low), hasFired(low), hasBurned(refuelled(low))]).toEqual([true, false, false])
})

test('only guns that run out have ammunition, and an empty one cannot fire until it is rearmed', () => {
  const [railguns, ...others] = ammunitionOf(after({}))
  const empty = railguns!.withLeft(0)

  expect([railguns?.name, others]).toEqual(['3 railguns, centre 2', []])
  expect(after(empty).currentStats.weapons.filter(({ outage }) => outage === 'empty')).toHaveLength(1)
  expect([hasFired(empty), rearmed(empty)]).toEqual([true, FRESH])
})

test('each load of ordnance is counted by itself', () => {
  const used = ordnanceOf(after({}))[1]!.withLeft(1)

  expect(ordnanceOf(after(used)).map(({ left }) => left)).toEqual([4, 1])
})

test('G12: worn armour can be set right by hand or by a repair', () => {
  const [front, ...others] = defencesOf(after({ armourLost: { front: 25 } }))

  expect([front, others]).toMatchObject([{ name: 'Front armour', left: 500, full: 525 }, []])
  expect(front!.withLeft(515).armourLost).toEqual({ front: 10 })
  expect(defencesOf(after(repaired(front!.withLeft(515))))).toEqual([])
})
