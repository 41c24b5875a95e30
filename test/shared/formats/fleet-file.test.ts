import { readFileSync } from 'node:fs'
import { keepAsBuilt } from '@shared/fleet/classes'
import { refit, removeShips, setCarrier } from '@shared/fleet/edits'
import type { Fleet } from '@shared/fleet/fleet'
import { disbandSquadron, moveShips, renameSquadron, stepShips } from '@shared/fleet/squadrons'
import { totalsOf } from '@shared/fleet/totals'
import { readFleet, writeFleet } from '@shared/formats/fleet-file'
import { coreRules } from '@shared/rules/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fleetOf, ids, vesselsOf, withLosses, withShip } from '../../support/fleets'
import { drover, fixtureText, gnat, kestrel, valueOf } from '../../support/ships'

const guard = JSON.parse(fixtureText('home-guard.fleet.json'))
const reopened = (fleet: Fleet) => valueOf(readFleet(JSON.parse(writeFleet(fleet))))

test('our ship’s people, purses, log and manifest are written back just as they were read', () => {
  const file = JSON.parse(readFileSync('test/fixtures/v2/every-field.fleet.json', 'utf8'))

  expect(JSON.parse(writeFleet(valueOf(readFleet(file))))).toMatchObject(file)
})

test('promise 7: a version 1 fleet file opens whole', () => {
  const fleet = valueOf(readFleet(guard))

  expect(fleet.ships.map(({ name }) => name)).toEqual([
    'Vigilant',
    'Resolute',
    'Long Haul',
    'Midge One',
    'Midge Two',
    'Midge Three',
  ])
  expect(totalsOf(vesselsOf(fleet)).cost.value).toBe(698_608_000)
})

test('all that a GM can set survives saving and opening', () => {
  const crewed = withShip(fleetOf([kestrel, 1, 'Ван'], [{ ...gnat, name: '隼' }, 1]), 1, {
    name: '<script>',
    captain: '=1+1',
    crewScore: 16,
    status: 'out-of-action',
    gmNotes: 'Two\nlines',
    origin: { designId: crypto.randomUUID(), declined: 4_294_967_295 },
  })
  const worn = withLosses(setCarrier(crewed, ids(2), 'ship-1'), 1, {
    hpLost: 450,
    screenLost: 3,
    armourLost: { rear: 7 },
    systems: { 'rear-2': 'disabled', 'front-core': 'destroyed' },
    fuelUsed: { hydrogen: 0.37 },
    shotsFired: { [vesselsOf(crewed)[0]!.assessment.weapons[1]!.id]: 12 },
    packsUsed: [0, 2],
    powerOrder: ['centre-3', 'front-3'],
  })
  const fleet = {
    ...worn,
    faction: 'Concord',
    colour: '#e5604d',
    notes: 'Orders',
    budget: 2.5e9,
    squadrons: ['Empty', 'Ван'],
  }

  expect(reopened(fleet)).toEqual(fleet)
})

test('no run of edits makes a fleet whose file will not open as it was', () => {
  const some = fc.subarray(ids(1, 2, 3, 4, 5, 6), { minLength: 1 })
  const squadron = fc.constantFrom('Van', 'Rear', '')
  const edit = fc.tuple(
    fc.nat(7),
    some,
    squadron,
    fc.nat(5),
    fc.constantFrom(' Van', 'Re  ar', '\t', 'Rear\u0007'),
  )
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
      const fleet = edits.reduce(
        (before, [kind, chosen, name, place, typed]) => {
          const other = before.ships[place]?.id
          return [
            () => removeShips(before, chosen.slice(0, 1)),
            () => setCarrier(before, chosen, other),
            () => moveShips(before, chosen, name, other),
            () => stepShips(before, chosen, place % 2 ? 1 : -1),
            () => renameSquadron(before, name, typed),
            () => disbandSquadron(before, name),
            () => refit(before, chosen, drover, coreRules),
            () =>
              keepAsBuilt(before, chosen, {
                id: 'k',
                revision: place,
                updatedAt: 0,
                binnedAt: 0,
                value: kestrel,
              }),
          ][kind]!()
        },
        fleetOf([kestrel, 3, 'Van'], [gnat, 3, 'Rear']),
      )
      expect(reopened(fleet)).toEqual(fleet)
    }),
  )
})

test('fields that this release does not know are kept', () => {
  const file = { ...guard, anthem: 'Onward', ships: [{ name: 'A', design: ' KESTREL ', mascot: 'cat' }] }

  expect(JSON.parse(writeFleet(valueOf(readFleet(file))))).toMatchObject({
    anthem: 'Onward',
    ships: [{ design: 'kestrel', mascot: 'cat' }],
  })
})

const gnats = (...ships: object[]) => ({
  ships: ships.map((ship) => ({ name: 'A', design: 'gnat', ...ship })),
})

test.each([
  ['a newer version', { version: 2 }, /newer/],
  ['a design that it lacks', gnats({ design: 'constructor' }), /“constructor”, which is not in “designs”/],
  ['a damaged design', { designs: { gnat: { ...guard.designs.gnat, sm: 'two' } } }, /In the design “gnat”/],
  ['two ships with one id', gnats({ id: 'a' }, { id: 'a' }), /the id “a”, as another does/],
  ['a carrier that it lacks', gnats({ carriedBy: 'z' }), /no ship’s id/],
  [
    'ships aboard each other',
    gnats({ id: 'a', carriedBy: 'b' }, { id: 'b', carriedBy: 'a' }),
    /a ship that it carries/,
  ],
  ['negative damage', gnats({ condition: { hpLost: -5 } }), /hpLost/],
  ['a colour that is none', { colour: 'url(x)' }, /must be a colour/],
])('a file with %s is refused, and the message says so', (_, change, message) => {
  expect(readFleet({ ...guard, ...change })).toMatchObject({
    ok: false,
    message: expect.stringMatching(message),
  })
})
