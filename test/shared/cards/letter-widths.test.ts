import { facesIn, facesToTry } from '@shared/cards/output/font-faces'
import { SQUARE_LETTER } from '@shared/cards/typesetting/letter-widths'
import { create, type Font } from 'fontkit'
import { expect, test } from 'vitest'
import { fonts } from '../../support/fonts'

const JOINER = '\u200d'

/** Alone and, in a script that joins, at the start, in the middle and at the end of a word. */
function widestForm(font: Font, letter: string): number {
  if (/\p{M}/u.test(letter)) return font.glyphForCodePoint(letter.codePointAt(0)!).advanceWidth
  const joined = [letter + JOINER, JOINER + letter + JOINER, JOINER + letter]
  const forms = /\p{Script=Arabic}/u.test(letter) ? [letter, ...joined] : [letter]
  return Math.max(...forms.map((form) => font.layout(form, { tnum: true, calt: false }).advanceWidth))
}

async function measure(weight: number, families: (name: string) => boolean) {
  const widths = new Map<string, number>()
  for (const { url, ranges } of facesToTry(facesIn(fonts.css), weight).filter((face) =>
    families(face.family),
  )) {
    const font = create(await fonts.readFont(url)) as Font
    for (const code of font.characterSet) {
      const letter = String.fromCodePoint(code)
      const isDeclared = ranges.some(([first, last]) => code >= first && code <= last)
      if (!isDeclared || widths.has(letter) || !font.hasGlyphForCodePoint(code)) continue
      if (/\p{Cc}|\p{Default_Ignorable_Code_Point}|\p{Emoji_Presentation}/u.test(letter)) continue
      if (SQUARE_LETTER.test(letter) && font.glyphForCodePoint(code).advanceWidth <= font.unitsPerEm) continue
      widths.set(letter, Math.ceil((1000 * widestForm(font, letter)) / font.unitsPerEm))
    }
  }
  const table: Record<number, string> = {}
  for (const [letter, width] of widths) table[width] = (table[width] ?? '') + letter
  return table
}

test('the table of widths is that of the font files', async () => {
  const inter = (weight: number) => measure(weight, (family) => family === 'Inter')
  const table = {
    400: await inter(400),
    600: await inter(600),
    700: await inter(700),
    others: await measure(400, (family) => family !== 'Inter'),
  }

  await expect(`${JSON.stringify(table, null, 2)}\n`).toMatchFileSnapshot(
    '../../../resources/letter-widths.json',
  )
})
