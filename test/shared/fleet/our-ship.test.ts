import { setUp } from '@shared/battle/forces'
import { shipsToLog, withBattleLogged } from '@shared/battle/ships-log'
import { startBattle } from '@shared/battle/start'
import { aftermathOf, writeBack, type WrittenBack } from '@shared/battle/write-back'
import { addCraft } from '@shared/design/complement'
import { addLogLine, editLogLine, removeLogLine } from '@shared/fleet/bookkeeping'
import { addShips } from '@shared/fleet/edits'
import { emptyFleet, type Fleet } from '@shared/fleet/fleet'
import { duplicateOf, ourShipFrom } from '@shared/fleet/our-ship'
import { SERVICES, withWorkDone } from '@shared/fleet/services'
import { MOST_LOG_ENTRIES } from '@shared/fleet/ships-papers'
import { coreRules } from '@shared/rules/core'
import { FRESH } from '@shared/ship/condition'
import { describe, expect, test } from 'vitest'
import { after } from '../../support/battles'
import { fleetOf, vesselsOf, withLosses, withShip } from '../../support/fleets'
import { gnat, kestrel, tramp, valueOf } from '../../support/ships'

const DATE = '2027-01-31'
const first = (fleet: Fleet) => fleet.ships[0]!

describe('her name', () => {
  test('is her design’s, her fleet goes by it, and her complement is aboard', () => {
    const ours = ourShipFrom(addCraft(tramp, gnat, 1), { designId: 'tramp' })

    expect(ours).toMatchObject({ name: 'Second Mortgage', ourShip: 'ship-1' })
    expect(ours.ships).toMatchObject([
      { name: 'Second Mortgage', origin: { designId: 'tramp' } },
      { name: 'Gnat 1', carriedBy: 'ship-1' },
    ])
    expect(withShip(ours, 1, { name: 'Paid Off' }).name).toBe('Paid Off')
  })

  test('is not given twice in one fleet', () => {
    const add = (fleet: Fleet) => addShips(fleet, { design: tramp, count: 1, keepsName: true })
    const names = add(add(emptyFleet('Convoy'))).ships.map(({ name }) => name)

    expect(names.map((name) => name === 'Second Mortgage')).toEqual([true, false])
  })

  test('and her identity are not her duplicate’s', () => {
    const copy = duplicateOf(withShip(ourShipFrom(tramp), 1, { identity: 'hers' }), 'Third Mortgage')

    expect([first(copy).name, first(copy).identity]).toEqual(['Third Mortgage', undefined])
  })
})

describe('C22: paying for work', () => {
  const half = { fuelUsed: { hydrogen: 0.5 } }
  const thirsty = withLosses(withLosses(fleetOf([kestrel, 2]), 1, half), 2, half)
  const refuel = (fleet: Fleet) => withWorkDone(fleet, SERVICES.refuel, vesselsOf(fleet), DATE)

  test('takes her own purse before the fleet’s, goes below zero, and logs only the ship that keeps books', () => {
    const done = refuel({ ...withShip(thirsty, 1, { purse: 100_000 }), purse: 1e6 })

    expect([done.purse, ...done.ships.map(({ purse }) => purse)]).toEqual([400_000, -500_000, undefined])
    expect(done.ships.map(({ log }) => log)).toEqual([
      [{ date: DATE, isWork: true, text: expect.stringMatching(/^Refuelled: .*hydrogen\.$/), paid: 600_000 }],
      undefined,
    ])
  })

  test('leaves a fleet with no purse just as it was before it burned the fuel', () => {
    expect(refuel(thirsty)).toStrictEqual(fleetOf([kestrel, 2]))
  })

  test('falls to a carrier, for a craft that has no other purse', () => {
    const carrying = withShip(withShip(thirsty, 1, { purse: 2e6 }), 2, { carriedBy: 'ship-1' })

    expect(first(refuel(carrying)).purse).toBe(800_000)
  })

  test('goes on when the log is full, and drops none of its lines', () => {
    const log = Array(MOST_LOG_ENTRIES).fill({ date: '', text: 'Quiet day.' })

    expect(first(refuel(withShip(thirsty, 1, { purse: 0, log })))).toMatchObject({ purse: -600_000, log })
  })

  test('a player’s line moves the purse, a correction moves the difference, and a removal moves nothing', () => {
    const ours = withShip(ourShipFrom(tramp), 1, { purse: 1000 })
    const added = addLogLine(ours, first(ours), { date: 'Day 3', text: 'Sold ice', paid: -500 })
    const edited = editLogLine(added, first(added), 0, { date: 'Day 3', text: 'Sold ice', paid: -700 })
    const removed = removeLogLine(edited, first(edited), 0)

    expect([added, edited, removed].map((fleet) => first(fleet).purse)).toEqual([1500, 1700, 1700])
    expect(first(removed).log).toEqual([])
  })
})

describe('C22: a battle’s line', () => {
  const ours = ourShipFrom(kestrel)
  const forces = Object.entries({ ours, secret: fleetOf([kestrel, 1]) }).map(([fleetId, fleet]) => ({
    contingents: [{ fleetId, fleet }],
  }))
  const begun = valueOf(startBattle(setUp(forces, {}, coreRules), coreRules))
  const losing = (hpLost: number) =>
    after(begun, { kind: 'overrule', ship: 0, change: { condition: { ...FRESH, hpLost } } })

  function written(fleet: Fleet, battle = begun, earlier: readonly WrittenBack[] = []) {
    const back = writeBack(fleet, 'ours', battle, earlier)
    const returns = aftermathOf(back.fleet, 'ours', battle)
    return { ...back, fleet: withBattleLogged(back.fleet, returns, { id: 'b', battle, earlier }, DATE) }
  }

  test('is written once, and corrected by a later writing back', () => {
    const once = written(ours, losing(40))

    expect(first(once.fleet).log).toEqual([
      { date: DATE, text: 'Fought a battle. She lost 40 HP.', battle: 'b' },
    ])
    expect(written(once.fleet, losing(40), once.written).fleet).toEqual(once.fleet)
    expect(first(written(once.fleet, losing(9), once.written).fleet).log).toMatchObject([
      { text: 'Fought a battle. She lost 9 HP.' },
    ])
  })

  test('keeps a player’s own words', () => {
    const once = written(ours, losing(40))
    const log = [{ date: 'Day 9', text: 'Jumped at Ceres.', battle: 'b' }]

    expect(first(written(withShip(once.fleet, 1, { log }), losing(9), once.written).fleet).log).toEqual(log)
  })

  test('is due even if she is unharmed, but not to a ship that keeps no log', () => {
    const due = (fleet: Fleet) =>
      shipsToLog(fleet, aftermathOf(fleet, 'ours', begun), { id: 'b', battle: begun, earlier: [] }).length

    expect([ours, written(ours).fleet, { ...ours, ourShip: undefined }].map(due)).toEqual([1, 0, 0])
  })
})
