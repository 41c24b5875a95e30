import { flow, plain, soft, strong, widthOf, wrapText, type TextLine } from '@shared/cards/typesetting/text'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const texts = (lines: readonly TextLine[]) => lines.map((line) => line.map(({ text }) => text).join(' '))

test('wrapping loses no letter and makes no line too long', () => {
  const text = fc.string({ unit: fc.constantFrom(...'Wi l.Щ隼é', '🚀'), maxLength: 200, size: 'max' })
  fc.assert(
    fc.property(fc.array(text, { maxLength: 3 }), fc.integer({ min: 20, max: 400 }), (parts, width) => {
      const lines = wrapText(
        parts.map((part, index) => [plain, strong, soft][index]!(part)),
        width,
      )

      expect(texts(lines).join('').replaceAll(' ', '')).toBe(parts.join('').replaceAll(' ', ''))
      for (const line of lines) expect(widthOf(line)).toBeLessThanOrEqual(width + 1e-9)
    }),
  )
})

test('a figure stays with its unit', () => {
  expect(texts(wrapText([plain('Fuel tank'), soft('12.1 km/s')], 75))).toEqual(['Fuel tank', '12.1 km/s'])
})

test('a phrase moves whole to the next line', () => {
  expect(texts(flow([[plain('Crew 6')], [plain('Full load of fuel $1.2M')]], 130))).toEqual([
    'Crew 6',
    'Full load of fuel $1.2M',
  ])
})
