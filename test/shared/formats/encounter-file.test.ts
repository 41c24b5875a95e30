import { readFileSync } from 'node:fs'
import { parseFile } from '@shared/formats/any-file'
import { writeEncounter } from '@shared/formats/encounter-file'
import { newEncounter } from '@shared/encounter/encounter'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/ships'

const TEXT = readFileSync('test/fixtures/v2/every-field.encounter.json', 'utf8')

function opened(text: string) {
  const file = valueOf(parseFile(text))
  if (file.kind !== 'encounter') throw new Error(`It was opened as “${file.kind}”.`)
  return file
}

function changed(change: (file) => void) {
  const file = JSON.parse(TEXT)
  change(file)
  return JSON.stringify(file)
}

test('every field of an encounter, and any that a later release adds, is written back as it was read', () => {
  const text = changed(
    (file) => (file.weather = file.sides[0].banner = file.sides[0].forces[0].cargo = 'kept'),
  )
  const { encounter, campaign } = opened(text)

  expect(JSON.parse(writeEncounter(encounter, campaign))).toEqual(JSON.parse(text))
})

test('all but the name and the sides’ forces can be left out', () => {
  const bare = {
    format: 'fleetwright-encounter',
    version: 1,
    name: 'New encounter',
    sides: [{ forces: [] }, { forces: [] }],
  }

  expect(opened(JSON.stringify(bare)).encounter).toEqual(newEncounter([]))
})

test('letter case and stray spaces change nothing', () => {
  const typed = TEXT.replace('"objective": "protect"', '"Objective": " Protect"').replace(
    '"chase"',
    '"CHASE"',
  )

  expect(typed).not.toBe(TEXT)
  expect(opened(typed)).toEqual(opened(TEXT))
})

test.each([
  [
    (file) => (file.sides[0].objective = 'win'),
    /^“sides › 1 › objective” must be destroy, .* but is the text “win”\.$/,
  ],
  [(file) => file.sides.pop(), /^“sides” must have at least 2 entries, but has 1\.$/],
  [(file) => (file.sides[1].forces[1].arrives = 1), /^“sides › 2 › forces › 2 › arrives” must be at least 2/],
  [(file) => (file.start.apartHexes = 1e9), /^“start › apartHexes” must be at most 10,000/],
  [
    (file) => delete file.sides[1].forces[0].fleet.ships,
    /^“sides › 2 › forces › 1 › fleet” cannot be read\. “ships” is missing\.$/,
  ],
  [
    (file) => (file.sides[1].forces[0].fleet.houseRules = file.houseRules),
    /move them to the top of the file\.$/,
  ],
  [(file) => (file.version = 2), /^It was saved by a newer Fleetwright/],
])('a fault is named with its place: %#', (change, message) => {
  expect(parseFile(changed(change))).toMatchObject({ ok: false, message: expect.stringMatching(message) })
})
