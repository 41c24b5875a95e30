// Finds the font that has a letter. A font's file is read only when some text may need it.
import { create, registerFormat, type Font } from 'fontkit/core'
import { WOFFFont } from 'fontkit/formats/WOFFFont'
import { facesIn, facesToTry, type DeclaredFace, type FontSource } from './font-faces'

export interface LoadedFace extends DeclaredFace {
  readonly bytes: Uint8Array
  readonly font: Font
}

export interface LetterInFace {
  readonly text: string
  /** None if no font has it. */
  readonly face?: LoadedFace
}

/** Joiners, variation selectors and the like, for which a font needs no glyph. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu

registerFormat(WOFFFont)

export class FontLibrary {
  readonly #source: FontSource
  readonly #faces: readonly DeclaredFace[]
  readonly #byWeight = new Map<number, readonly DeclaredFace[]>()
  readonly #loaded = new Map<DeclaredFace, LoadedFace>()

  constructor(source: FontSource) {
    this.#source = source
    this.#faces = facesIn(source.css)
  }

  /** A letter with its accents, or an emoji with its parts, comes from one face if any has it whole. */
  async find(letter: string, weight: number): Promise<LetterInFace[]> {
    const face = await this.#faceFor(letter, weight)
    if (face || [...letter].length === 1) return [{ text: letter, face }]
    const parts: LetterInFace[] = []
    for (const text of letter.replace(INVISIBLE, ''))
      parts.push({ text, face: await this.#faceFor(text, weight) })
    return parts
  }

  async #faceFor(letter: string, weight: number): Promise<LoadedFace | undefined> {
    const codes = Array.from(letter.replace(INVISIBLE, '') || ' ', (part) => part.codePointAt(0) ?? 0)
    const faces = this.#byWeight.get(weight) ?? facesToTry(this.#faces, weight)
    this.#byWeight.set(weight, faces)
    for (const face of faces) {
      if (!codes.every((code) => face.ranges.some(([first, last]) => code >= first && code <= last))) continue
      const loaded = this.#loaded.get(face) ?? (await this.#load(face))
      if (codes.every((code) => loaded.font.hasGlyphForCodePoint(code))) return loaded
    }
    return undefined
  }

  async #load(face: DeclaredFace): Promise<LoadedFace> {
    const bytes = await this.#source.readFont(face.url)
    const loaded = { ...face, bytes, font: create(bytes) as Font }
    this.#loaded.set(face, loaded)
    return loaded
  }
}
