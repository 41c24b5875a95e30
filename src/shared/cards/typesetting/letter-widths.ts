// How wide text is, without reading a font. A test makes the table from the font files.
import TABLE from '@resources/letter-widths.json'
import { isPlainText, lettersOf, printable } from './letters'

/** Letters by their width in thousandths of an em, rounded up. One that changes its form has its widest. */
type LettersByWidth = Readonly<Record<string, string>>

/** Chinese, Japanese and Korean, of which the table has only those that are wider than an em. */
export const SQUARE_LETTER = /[\u2e80-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff00-\uffef]/
const EMOJI = /\p{Emoji_Presentation}|\ufe0f|\u20e3/u
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u
const EMOJI_EMS = 1.27
/** Room for a letter that comes from a font of the reader's own. */
const ANY_OTHER_EMS = 1.4

const tables = new Map<LettersByWidth, Map<number, number>>()

function widthsIn(table: LettersByWidth): Map<number, number> {
  let widths = tables.get(table)
  if (widths) return widths
  tables.set(table, (widths = new Map()))
  for (const [width, letters] of Object.entries(table)) {
    for (const letter of letters) widths.set(letter.codePointAt(0) ?? 0, Number(width) / 1000)
  }
  return widths
}

function emsOfLetter(letter: string, inter: Map<number, number>): number {
  if (EMOJI.test(letter)) return EMOJI_EMS
  let ems = 0
  for (const part of letter) {
    const code = part.codePointAt(0) ?? 0
    if (INVISIBLE.test(part)) continue
    ems +=
      inter.get(code) ?? widthsIn(TABLE.others).get(code) ?? (SQUARE_LETTER.test(part) ? 1 : ANY_OTHER_EMS)
  }
  return ems
}

export function emsOf(text: string, weight: 400 | 600 | 700): number {
  const inter = widthsIn(TABLE[weight])
  let ems = 0
  if (!isPlainText(text)) for (const letter of lettersOf(printable(text))) ems += emsOfLetter(letter, inter)
  else
    for (let at = 0; at < text.length; at++)
      ems += inter.get(text.charCodeAt(at)) ?? emsOfLetter(text.charAt(at), inter)
  return ems
}
