import { squadronsOf, type Fleet } from '@shared/fleet/fleet'
import {
  disbandSquadron,
  moveShips,
  nextSquadronName,
  renameSquadron,
  stepShips,
  stepSquadron,
} from '@shared/fleet/squadrons'
import { expect, test } from 'vitest'
import { fleetOf, ids } from '../../support/fleets'
import { gnat } from '../../support/ships'

const fleet = fleetOf([gnat, 3, 'Van'], [gnat, 2, 'Rear'])

const order = (of: Fleet) =>
  squadronsOf(of)
    .map(({ name, ships }) => `${name}:${ships.map(({ id }) => id.slice(-1)).join('')}`)
    .join(' ')

test('ships move into a squadron ahead of a ship, or to its end', () => {
  expect(order(moveShips(fleet, ids(1, 3), 'Rear', 'ship-5'))).toBe('Van:2 Rear:4135')
  expect(order(moveShips(fleet, ids(1), 'Rear'))).toBe('Van:23 Rear:451')
  expect(order(moveShips(fleet, ids(4), ''))).toBe(':4 Van:123 Rear:5')
  expect(order(moveShips(fleet, ids(4), nextSquadronName(fleet)))).toBe('Van:123 Rear:5 Squadron 1:4')
})

test('ships dropped on one of their own number gather there', () => {
  expect(order(moveShips(fleet, ids(1, 5), 'Rear', 'ship-5'))).toBe('Van:23 Rear:415')
})

test.each([
  [[2], -1, 'Van:213 Rear:45'],
  [[2], 1, 'Van:132 Rear:45'],
  [[1, 2], 1, 'Van:312 Rear:45'],
  [[3], 1, 'Van:12 Rear:345'],
  [[4], -1, 'Van:1234 Rear:5'],
  [[1], -1, ':1 Van:23 Rear:45'],
  [[5], 1, 'Van:123 Rear:45'],
  [[], 1, 'Van:123 Rear:45'],
] as const)('ships %j stepped by %i make %s', (numbers, direction, expected) => {
  expect(order(stepShips(fleet, ids(...numbers), direction))).toBe(expected)
})

test('a squadron moves with its ships, and no further than the ends', () => {
  expect(order(stepSquadron(fleet, 'Rear', -1))).toBe('Rear:45 Van:123')
  expect(stepSquadron(fleet, 'Van', -1)).toBe(fleet)
  expect(stepSquadron(fleet, '', 1)).toBe(fleet)
})

test('renaming never merges two squadrons, nor loses one to a blank name', () => {
  expect(order(renameSquadron(fleet, 'Rear', ' Van  '))).toBe('Van:123 Van 2:45')
  expect(renameSquadron(fleet, 'Rear', '  ')).toBe(fleet)
})

test('a disbanded squadron’s ships stay in the fleet', () => {
  expect(order(disbandSquadron(fleet, 'Rear'))).toBe(':45 Van:123')
})
