import { emptyFleet, newShip } from '@shared/fleet/fleet'
import { writeRoster } from '@shared/formats/roster-csv'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { kestrel } from '../../support/ships'

function rowFor(name: string) {
  const ships = [{ ...newShip('1', name, 'kestrel'), gmNotes: 'A spy is aboard' }]
  return writeRoster({ ...emptyFleet('Guard'), designs: { kestrel }, ships }, coreRules)
}

test('promise 12: a row has the ship’s figures as plain numbers, and none of the GM’s notes', () => {
  const [headings, row, end] = rowFor('Aurora').split('\r\n')

  expect(headings).toMatch(/^\ufeff"Name","Hull number",.*"SM","TL","Cost \(\$\)",/)
  expect(row).toContain(',12,9,10,337750000,0,400,400,525,52,262,2,48.2803,48.2803,6,82.5,')
  expect(row).not.toContain('spy')
  expect(end).toBe('')
})

test.each(['=1+1', '+A1', '-2', '@SUM(A1)', '007', '1E5', '3-4', 'May 5', '12:30', 'TRUE'])(
  'promise 21: a ship called %s is marked as text',
  (name) => expect(rowFor(name)).toContain(`\r\n"'${name}",`),
)

test.each([
  ['Ястреб 隼', '"Ястреб 隼"'],
  ['Say "when", then; go', '"Say ""when"", then; go"'],
  ['Marten 2', '"Marten 2"'],
])('a ship called %s keeps its name whole', (name, cell) => expect(rowFor(name)).toContain(`\r\n${cell},`))
