import { setUp } from '@shared/battle/forces'
import { arsenalOf } from '@shared/fleet/arsenal'
import { asDodger } from '@shared/fleet/shot-calculator'
import { setCarrier } from '@shared/fleet/edits'
import { stoppedIfWrecked } from '@shared/fleet/wreck'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { fleetOf, ids, vesselsOf, withLosses, withShip } from '../../support/fleets'
import { drover, kestrel } from '../../support/ships'

const fleet = fleetOf([{ ...kestrel, ordnance: [{ type: 'kkmp', tons: 1, count: 2 }] }, 1], [drover, 2])
const aboardWreck = withShip(setCarrier(fleet, ids(1), 'ship-2'), 2, { status: 'destroyed' })

test.each([
  ['marked destroyed', withShip(fleet, 1, { status: 'destroyed' }), 'destroyed', 0],
  ['at −5 × HP', withLosses(fleet, 1, { hpLost: 2400 }), 'destroyed', 0],
  ['aboard a destroyed ship', aboardWreck, 'destroyed', 0],
  ['out of action', withShip(fleet, 1, { status: 'out-of-action' }), 'out of action', 0],
  ['captured', withShip(fleet, 1, { status: 'captured' }), null, 2],
])('G13: whether a ship fires, thrusts and dodges when it is %s', (_, marked, outage, accelerationG) => {
  const vessel = vesselsOf(marked)[0]!

  expect([...new Set(arsenalOf(vessel).map((group) => group.outage))]).toEqual([outage])
  expect(stoppedIfWrecked(vessel).currentStats.accelerationG).toBe(accelerationG)
  expect(asDodger(vessel).accelerationG).toBe(accelerationG)
})

test('B1: a craft that was lost with its carrier goes to no battle', () => {
  const forces = [aboardWreck, fleetOf([kestrel, 1])].map((one) => ({
    contingents: [{ fleetId: '', fleet: one }],
  }))

  expect(setUp(forces, {}, coreRules).ships.map(({ shipId }) => shipId)).toEqual(ids(3, 1))
})
