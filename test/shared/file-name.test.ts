import fc from 'fast-check'
import { expect, test } from 'vitest'
import { safeFileName } from '@shared/file-name'

test.each([
  ['Сокол 隼 Ἀργώ.ship.json', 'Сокол 隼 Ἀργώ.ship.json'],
  ['../a\\b: <c>?.pdf', 'a b c.pdf'],
  ['???.fleet.json', 'Untitled.fleet.json'],
  ['Aux.ship.json', '_Aux.ship.json'],
  ['Mk. II. .pdf', 'Mk. II.pdf'],
  ['a\u202Eb\ud800.pdf', 'a b.pdf'],
  [`${'隼'.repeat(200)}.ship.json`, `${'隼'.repeat(63)}.ship.json`],
  [`${'a'.repeat(200)} (GM).fleet.json`, `${'a'.repeat(184)} (GM).fleet.json`],
  [`${'a'.repeat(200)} (players).pdf`, `${'a'.repeat(186)} (players).pdf`],
])('%j is saved as %j', (name, safe) => {
  expect(safeFileName(name)).toBe(safe)
})

test('any text gives a short, visible name with no folder in it, and keeps its extension', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (text) => {
      const name = safeFileName(`${text}.ship.json`)

      expect(name).toMatch(/^[^. ][^<>:"/\\|?*\p{Cc}]*\.ship\.json$/u)
      expect(Buffer.byteLength(name)).toBeLessThan(255)
    }),
  )
})
