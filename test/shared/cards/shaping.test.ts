import { FontLibrary } from '@shared/cards/output/font-library'
import { Shaper } from '@shared/cards/pdf/shaping'
import { printable } from '@shared/cards/typesetting/letters'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fonts } from '../../support/fonts'

const shaper = new Shaper(new FontLibrary(fonts), 400)
const shape = (text: string) => shaper.shape(text, false)
const glyphIds = async (text: string) => (await shape(text)).map(({ glyph }) => glyph.id)

test.each([
  [
    'letters of both directions start from the left',
    'HMS אב גד end',
    ['HMS ', 'ד', 'ג', ' ', 'ב', 'א', ' end'],
  ],
  ['digits keep their own order', 'אב 12 ג', ['ג', ' 12 ', 'ב', 'א']],
  ['right-to-left text alone starts from the right', '12 אב!', ['!', 'ב', 'א', ' 12']],
  ['Arabic digits run from the left', 'د ١٢', ['١', '٢', ' ', 'د']],
  ['a direction mark has no effect', '\u202eabc', ['abc']],
])('%s', async (_, text, leftToRight) => {
  expect((await shape(text)).map((glyph) => glyph.text).join('')).toBe(leftToRight.join(''))
})

test('brackets in right-to-left text still face what they enclose', async () => {
  expect(await glyphIds('א (7)')).toEqual([...(await glyphIds('(7) ')), ...(await glyphIds('א'))])
})

test('an Arabic letter has a form of its own alone, and at each place in a word', async () => {
  expect(new Set([...(await glyphIds('ههه')), ...(await glyphIds('ه'))]).size).toBe(4)
})

test('Devanagari’s short i is drawn before its consonant', async () => {
  expect((await glyphIds('कि')).slice(1)).toEqual(await glyphIds('क'))
})

test.each(['👨‍👩‍👧', '🇯🇵', '👍🏽', '🏴‍☠️', '1️⃣', 'e\u0302\u0301'])('%s is one glyph', async (letter) => {
  expect(await glyphIds(letter)).toHaveLength(1)
})

test('any jumble of letters, marks and joiners is shaped, and none of its text is lost', async () => {
  const blocks = [
    0, 0x300, 0x580, 0x600, 0x900, 0x980, 0xb80, 0xe00, 0x1100, 0x2000, 0x3080, 0xfe00, 0x1f1c0, 0x1f3c0,
  ]
  const jumbleFrom = (first: number) =>
    fc.array(
      fc.oneof(fc.integer({ min: first, max: first + 127 }), fc.constantFrom(0x20, 0x200c, 0x200d, 0xfe0f)),
      { maxLength: 8 },
    )
  const anyJumble = fc.array(fc.constantFrom(...blocks).chain(jumbleFrom), { maxLength: 3 })
  const visible = (text: string) => [...text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')].sort()

  await fc.assert(
    fc.asyncProperty(anyJumble, fc.boolean(), async (codes, kerned) => {
      const text = String.fromCodePoint(...codes.flat())
      const glyphs = await shaper.shape(text, kerned)

      expect(visible(glyphs.map((glyph) => glyph.text).join(''))).toEqual(visible(printable(text)))
      expect(glyphs.filter(({ advance, shift, rise }) => !Number.isFinite(advance + shift + rise))).toEqual(
        [],
      )
    }),
    { numRuns: 300 },
  )
})
