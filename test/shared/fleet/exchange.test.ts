import { acceptShip, type Acceptance } from '@shared/fleet/accept-ship'
import { classesOf, driftOf } from '@shared/fleet/classes'
import { addShips, changeShips, refit, removeShips } from '@shared/fleet/edits'
import { emptyFleet, type Fleet, type Ship } from '@shared/fleet/fleet'
import { asStrangers, sentShipIn, shipToSend } from '@shared/fleet/sent-ship'
import { MOST_LOG_ENTRIES } from '@shared/fleet/ships-papers'
import { readFleet, writeFleet } from '@shared/formats/fleet-file'
import { shipChanges } from '@shared/presentation/ship-changes'
import { coreRules } from '@shared/rules/core'
import { FRESH } from '@shared/ship/condition'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fleetOf, ids, vesselsOf, withLosses, withShip } from '../../support/fleets'
import { drover, gnat, kestrel, valueOf } from '../../support/ships'

const reopened = (fleet: Fleet) => valueOf(readFleet(JSON.parse(writeFleet(fleet))))
const fileOf = (fleet: Fleet, shipId = 'ship-1') => reopened(shipToSend(fleet, shipId))
const line = (text: string) => ({ date: '2027-01-02', text })

const players = withShip(
  withShip(fleetOf([kestrel, 1], [gnat, 1]), 1, { name: 'Second Mortgage', identity: 'her', purse: 900 }),
  2,
  { name: 'Dinghy', identity: 'boat', carriedBy: 'ship-1' },
)
/** She is ship-3 here, and her boat ship-4. */
const gms = withShip(acceptShip(fleetOf([drover, 2, 'Convoy']), fileOf(players)), 3, {
  squadron: 'Convoy',
  gmNotes: 'A tracker is in the hold',
  origin: { designId: 'library' },
})

const accepted = (sender: Fleet, receiver = gms, more: Acceptance = {}) =>
  acceptShip(receiver, fileOf(sender), { shipId: 'ship-3', ...more })
const told = (sender: Fleet, receiver = gms, more: Acceptance = {}) =>
  Object.fromEntries(
    shipChanges(receiver, accepted(sender, receiver, more), 'ship-3', coreRules).map(({ title, changes }) => [
      title,
      changes.map(({ label, before, after }) => `${label}: ${before} > ${after}`),
    ]),
  )

test('her file is named after her, and holds her and her craft alone', () => {
  const file = fileOf({ ...gms, purse: 5, budget: 7, faction: 'League' }, 'ship-3')

  expect(file).toEqual({
    ...emptyFleet('Second Mortgage'),
    ourShip: 'ship-1',
    designs: players.designs,
    ships: players.ships,
  })
  expect(sentShipIn(file)?.name).toBe('Second Mortgage')
})

test('a file with other ships, with notes or with no identity is an ordinary fleet', () => {
  const file = fileOf(players)
  const others = [
    addShips(file, { design: gnat, count: 1 }),
    { ...file, notes: 'Mine' },
    withShip(file, 2, { gmNotes: 'Mine' }),
    withShip(file, 1, { identity: undefined }),
    { ...file, ourShip: 'gone' },
  ]

  expect(others.filter(sentShipIn)).toEqual([])
})

test('a separate ship and her craft have new identities', () => {
  let count = 0

  expect(asStrangers(fileOf(players), () => `new-${++count}`).ships).toMatchObject([
    { identity: 'new-1' },
    { identity: 'new-2' },
  ])
})

test('she is accepted in place, and what changed is told by group', () => {
  const sender = withShip(withLosses(players, 1, { hpLost: 55, systems: { 'front-1': 'disabled' } }), 1, {
    status: 'docked',
    captain: 'Ines',
    people: [{ station: 'gunner', name: 'Bo', skill: 14 }],
    purse: 400,
    manifest: [{ name: 'Tea', tons: 3 }],
    log: [{ ...line('Refuelled'), paid: 500 }],
  })
  const { assessment } = vesselsOf(players)[0]!
  const hp = assessment.hp.value

  expect(accepted(sender).ships).toHaveLength(4)
  expect(accepted(sender).ships[2]).toEqual({
    ...sender.ships[0],
    id: 'ship-3',
    squadron: 'Convoy',
    gmNotes: 'A tracker is in the hold',
    origin: { designId: 'library' },
  })
  expect(told(sender)).toEqual({
    'Damage and stores': [
      `Hit points: ${hp} of ${hp} > ${hp - 55} of ${hp}`,
      `Front 1, ${assessment.installedSystems[0]!.name}: Working > Disabled`,
    ],
    Status: ['Status: Active > In dock'],
    People: ['Captain: – > Ines', 'Gunner: – > Bo, skill 14'],
    Purse: ['Purse: $900 > $400'],
    Manifest: ['Tea: – > 3 t'],
    Log: ['New line: – > 2027-01-02: Refuelled (paid $500)'],
  })
})

test('what the file would take away is told', () => {
  const receiver = withShip(gms, 3, { manifest: [{ name: 'Tea', tons: 3 }] })

  expect(told(withShip(players, 1, { purse: undefined }), receiver)).toEqual({
    Purse: ['Purse: $900 > –'],
    Manifest: ['Tea: 3 t > –'],
  })
})

test('a change too small for the figures is still told', () => {
  const renoted = refit(players, ids(1), { ...kestrel, notes: 'Leaks' }, coreRules)

  expect(Object.keys(told(renoted))).toEqual(['Design'])
  expect(Object.keys(told(withLosses(players, 1, { fuelUsed: { hydrogen: 0.001 } })))).toEqual([
    'Damage and stores',
  ])
})

test('both sides’ log lines are kept, unless the receiver gives up its own', () => {
  const sender = withShip(players, 1, { log: ['Left', 'Paid', 'Paid'].map(line) })
  const receiver = withShip(gms, 3, { log: ['Left', 'Paid', 'Holed'].map(line) })

  expect(accepted(sender, receiver).ships[2]!.log).toEqual(['Left', 'Paid', 'Holed', 'Paid'].map(line))
  expect(told(sender, receiver, { dropsOwnLines: true }).Log).toEqual([
    'Removed line: 2027-01-02: Holed > –',
    'New line: – > 2027-01-02: Paid',
  ])
})

test('a full log gives up its earliest line, and says so', () => {
  const log = Array.from({ length: MOST_LOG_ENTRIES }, (_, day) => line(`Day ${day}`))

  expect(told(withShip(players, 1, { log: [line('New')] }), withShip(gms, 3, { log })).Log).toEqual([
    'Removed line: 2027-01-02: Day 0 > –',
    'New line: – > 2027-01-02: New',
  ])
})

test('a craft that is gone is removed, unless it has GM notes', () => {
  const sender = removeShips(players, ids(2))
  const noted = withShip(gms, 4, { gmNotes: 'Stolen' })

  expect(told(sender)).toEqual({ Craft: ['Dinghy: Gnat, aboard Second Mortgage > Removed'] })
  expect(accepted(sender)).toMatchObject({ ships: { length: 3 }, retired: ids(4) })
  expect(told(sender, noted)).toEqual({
    Craft: ['Dinghy: Gnat, aboard Second Mortgage > Gnat, in the fleet, not aboard'],
  })
})

test('a craft that was launched comes back aboard, and is not doubled', () => {
  expect(accepted(players, withShip(gms, 4, { carriedBy: undefined }))).toEqual(gms)
})

test('she stays aboard her carrier, unless the file has that aboard her', () => {
  const inConvoy = withShip(gms, 3, { carriedBy: 'ship-1' })
  const inHerBoat = withShip(withShip(gms, 4, { carriedBy: undefined }), 3, { carriedBy: 'ship-4' })

  expect(accepted(players, inConvoy)).toEqual(inConvoy)
  expect(accepted(players, inHerBoat)).toEqual(gms)
})

test('a fleet that exists to hold her follows her name', () => {
  const renamed = fileOf(withShip(players, 1, { name: 'Paid Off' }))

  expect(acceptShip(fileOf(players), renamed, { shipId: 'ship-1' }).name).toBe('Paid Off')
})

test('the library does not offer to refit her back', () => {
  const source = { id: 'library', revision: 7, updatedAt: 0, binnedAt: 0, value: kestrel }
  const sender = refit(players, ids(1), { ...kestrel, tl: 12 }, coreRules)
  const after = accepted(sender, gms, { library: new Map([['library', source]]) })
  const hers = classesOf(vesselsOf(after)).find(({ designId }) => designId)!

  expect(driftOf(hers, source)?.undecided).toEqual([])
  expect(Object.keys(after.designs)).toHaveLength(3)
})

const words = fc.constantFrom('Ash', 'Birch', 'Cedar')
const anyState: fc.Arbitrary<Partial<Ship>> = fc.record(
  {
    name: words,
    captain: words,
    crewScore: fc.integer({ min: 3, max: 20 }),
    status: fc.constantFrom('docked', 'captured'),
    condition: fc.nat(30).map((hpLost) => ({ ...FRESH, hpLost })),
    people: fc.array(fc.record({ station: fc.constant('gunner'), name: words }), { maxLength: 4 }),
    purse: fc.integer(),
    log: fc.array(words.map(line)),
    manifest: fc.array(fc.record({ name: words, tons: fc.nat(9) })),
  },
  { requiredKeys: [], noNullPrototype: true },
)

test('sent and accepted, she is the sender’s ship, and no GM note is leaked or lost', () => {
  const noted = (fleet: Fleet, whose: string) =>
    changeShips(fleet, ids(1, 2, 3, 4), ({ id }) => ({ gmNotes: `${whose} ${id}` }))
  const design = fc.constantFrom(kestrel, drover)

  fc.assert(
    fc.property(anyState, anyState, anyState, design, fc.boolean(), (hers, boats, mine, built, hasBoat) => {
      const changed = refit(withShip(withShip(players, 1, hers), 2, boats), ids(1), built, coreRules)
      const sender = noted(removeShips(changed, hasBoat ? [] : ids(2)), 'SECRET')
      const receiver = noted(withShip(gms, 3, mine), 'Own')
      const after = accepted(sender, receiver)

      expect(fileOf(accepted(sender, receiver, { dropsOwnLines: true }), 'ship-3')).toEqual(fileOf(sender))
      expect(JSON.stringify([fileOf(sender), after])).not.toContain('SECRET')
      expect(after.ships.map(({ gmNotes }) => gmNotes)).toEqual(receiver.ships.map(({ gmNotes }) => gmNotes))
      expect(after.ships[2]!.log ?? []).toEqual(
        expect.arrayContaining([...(mine.log ?? []), ...(hers.log ?? [])]),
      )
      expect(reopened(after)).toEqual(after)
      expect(told(sender, after)).toEqual({})
    }),
    { numRuns: 40 },
  )
})
