// Turns text into glyphs, from left to right: the font of each letter, its direction and its joined form.
import bidiFactory from 'bidi-js'
import type { Glyph } from 'fontkit/core'
import type { FontLibrary, LetterInFace, LoadedFace } from '../output/font-library'
import { hasRightToLeft, isRightToLeft, lettersOf, printable } from '../typesetting/letters'

/** Lengths are in ems, and `rise` is upwards. */
export interface ShapedGlyph {
  readonly face: LoadedFace
  readonly glyph: Glyph
  /** What is copied in its place. None for a part of a letter, such as an Arabic dot. */
  readonly text: string
  readonly advance: number
  readonly shift: number
  readonly rise: number
  /** A blank that stands for a letter that no font has. */
  readonly missing?: boolean
}

interface Letter extends LetterInFace {
  readonly backwards?: boolean
}

type Features = Readonly<Record<string, boolean>>

/** As page-styles.ts has them. */
const FEATURES = { tnum: true, calt: false }
/** For a sign on its own, which spares reading the font's tables of positions. */
const UNPLACED = { kern: false, mark: false, mkmk: false, ccmp: false }
/** No wider than letter-widths.ts allows for any letter that it does not know. */
const MISSING_EMS = 0.8

const bidi = bidiFactory()

/** Unicode's bidirectional algorithm, on one UTF-16 unit for each letter. */
function inVisualOrder(letters: readonly Letter[], text: string): Letter[] {
  const units = letters
    .map(({ text }) => (/^[\0-\uffff]/u.test(text) ? text.charAt(0) : /^\p{L}/u.test(text) ? 'a' : '*'))
    .join('')
  const embedding = bidi.getEmbeddingLevels(units, isRightToLeft(text) ? 'rtl' : 'ltr')
  return bidi
    .getReorderedIndices(units, embedding)
    .map((index) => ({ text: '', ...letters[index], backwards: (embedding.levels[index] ?? 0) % 2 === 1 }))
}

/**
 * The text is shared out among the glyphs in the order of reading, whatever a script does to that order in
 * drawing. So it is copied as it was typed.
 */
function shapeRun(face: LoadedFace, text: string, backwards: boolean, features: Features): ShapedGlyph[] {
  const { font } = face
  const unread = [...text]
  const shown = backwards ? unread.map((part) => bidi.getMirroredCharacter(part) ?? part).join('') : text
  const { glyphs, positions } = font.layout(
    shown,
    { ...FEATURES, ...features },
    null,
    null,
    backwards ? 'rtl' : 'ltr',
  )
  const reading = backwards ? glyphs.toReversed() : glyphs
  const last = reading.findLastIndex(({ codePoints }) => codePoints.length > 0)
  const shares = reading.map(({ codePoints }, index) =>
    unread.splice(0, index === last ? unread.length : codePoints.length),
  )
  // A viewer turns right-to-left text round letter by letter, even within a ligature.
  const texts = backwards ? shares.map((share) => share.reverse()).reverse() : shares
  return glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {}
    const em = font.unitsPerEm
    const text = texts[index]?.join('') ?? ''
    return { face, glyph, text, advance: xAdvance / em, shift: xOffset / em, rise: yOffset / em }
  })
}

/** For a letter that no feature changes. */
function plainGlyph(face: LoadedFace, text: string): ShapedGlyph {
  const glyph = face.font.glyphForCodePoint(text.charCodeAt(0))
  return { face, glyph, text, advance: glyph.advanceWidth / face.font.unitsPerEm, shift: 0, rise: 0 }
}

/** Shapes text of one weight. */
export class Shaper {
  readonly #fonts: FontLibrary
  readonly #weight: number
  readonly #letters = new Map<string, readonly Letter[]>()
  readonly #alone = new Map<string, readonly ShapedGlyph[]>()

  constructor(fonts: FontLibrary, weight: number) {
    this.#fonts = fonts
    this.#weight = weight
  }

  async shape(given: string, kerned: boolean): Promise<ShapedGlyph[]> {
    const text = printable(given)
    const typed: Letter[] = []
    for (const letter of lettersOf(text))
      typed.push(...(this.#letters.get(letter) ?? (await this.#find(letter))))
    const glyphs: ShapedGlyph[] = []
    let run: string[] = []
    const letters = hasRightToLeft(text) ? inVisualOrder(typed, text) : typed
    for (const [index, { text, face, backwards = false }] of letters.entries()) {
      const next = letters[index + 1]
      if (!face) glyphs.push(...(await this.#blankFor(text)))
      else if (face.family === 'Inter' && !kerned && !backwards) glyphs.push(...this.#shapeAlone(face, text))
      else {
        run.push(text)
        if (next?.face === face && (next.backwards ?? false) === backwards) continue
        glyphs.push(
          ...shapeRun(face, (backwards ? run.reverse() : run).join(''), backwards, { kern: kerned }),
        )
        run = []
      }
    }
    return glyphs
  }

  async #find(letter: string): Promise<readonly Letter[]> {
    const found = await this.#fonts.find(letter, this.#weight)
    if (found.some(({ face }) => face?.family !== 'Inter')) await import('./script-shapers')
    this.#letters.set(letter, found)
    return found
  }

  /** Without kerning, a letter of Inter is the same beside any other. */
  #shapeAlone(face: LoadedFace, letter: string): readonly ShapedGlyph[] {
    let glyphs = this.#alone.get(letter)
    if (glyphs) return glyphs
    glyphs = /^[a-z]$/i.test(letter)
      ? [plainGlyph(face, letter)]
      : shapeRun(face, letter, false, letter.length > 1 ? { kern: false } : UNPLACED)
    this.#alone.set(letter, glyphs)
    return glyphs
  }

  async #blankFor(text: string): Promise<ShapedGlyph[]> {
    const space = await this.shape(' ', false)
    return space.map((glyph) => ({ ...glyph, text, advance: MISSING_EMS, missing: true }))
  }
}
