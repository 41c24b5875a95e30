// Draws text, and embeds the fonts that it took.
import { FontLibrary, type LoadedFace } from '../output/font-library'
import type { FontSource } from '../output/font-faces'
import { BEFORE_ANCHOR, type PlacedLine } from '../output/place-card'
import { BoundedCache } from '../bounded-cache'
import { hasRightToLeft } from '../typesetting/letters'
import { TEXT_STYLES, widthOf, type TextLine, type TextStyle } from '../typesetting/text'
import { EmbeddedFont, UNITS_IN_AN_EM } from './embedded-font'
import { pdfNumber, type PdfContent, type PdfFile } from './pdf-file'
import { Shaper, type ShapedGlyph } from './shaping'

type Lettering = Omit<TextStyle, 'leading'>

/** Text that is ready to be drawn from the origin, in ems with y upwards. */
interface SetText extends PdfContent {
  readonly ems: number
}

interface SetLine {
  readonly spans: readonly (readonly [SetText, size: number])[]
  readonly width: number
  readonly narrowing: number
}

type Place = Omit<PlacedLine, 'line'>
type PlacedGlyph = readonly [ShapedGlyph, x: number]

/** Only Inter has bold faces. The others are thickened by an outline this wide, as a browser does. */
const THICKENING_EMS = 0.03
const LEAST_THICKENED = 600
const MISSING_BOX = { path: 'M.1 0h.6v.73h-.6zl.6 .73', line: 0.05 }
const [FILLED, FILLED_AND_OUTLINED] = [0, 2]
/** In pixels: the layout's widths are rounded. */
const ROUNDING = 0.1
const REMEMBERED_TEXTS = 5000

const isThickened = (face: LoadedFace, { weight }: Lettering): boolean =>
  weight >= LEAST_THICKENED && face.weight < LEAST_THICKENED

export class PdfText {
  /** Those that no font has, in the order in which they were met. */
  readonly missingLetters = new Set<string>()
  readonly #file: PdfFile
  readonly #library: FontLibrary
  readonly #shapers = new Map<number, Shaper>()
  readonly #fonts = new Map<LoadedFace, EmbeddedFont>()
  /** Sister ships have most of their lines in common. */
  readonly #lines = new WeakMap<TextLine, SetLine>()
  readonly #texts = new BoundedCache<string, SetText>(REMEMBERED_TEXTS)

  constructor(file: PdfFile, fonts: FontSource) {
    this.#file = file
    this.#library = new FontLibrary(fonts)
  }

  async drawLines(lines: readonly PlacedLine[]): Promise<void> {
    for (const placed of lines)
      this.#show(this.#lines.get(placed.line) ?? (await this.#setLine(placed.line)), placed)
  }

  async draw(text: string, style: Lettering, place: Place, room = Infinity): Promise<void> {
    this.#show(await this.#setSpans([{ text, style }], room), place)
  }

  end(): void {
    for (const font of this.#fonts.values()) font.end()
  }

  #show({ spans, width, narrowing }: SetLine, { x, y, anchor }: Place): void {
    let left = x - BEFORE_ANCHOR[anchor] * width
    for (const [text, size] of spans) {
      this.#file
        .addContent(`q ${pdfNumber(size * narrowing)} 0 0 ${-size} ${pdfNumber(left)} ${pdfNumber(y)} cm`)
        .replay(text)
        .addContent('Q')
      left += text.ems * size * narrowing
    }
  }

  async #setLine(line: TextLine): Promise<SetLine> {
    const spans = line.flatMap(({ tone, text }, index) => {
      // A space at the end of right-to-left text would stand on its left.
      const parts = index === line.length - 1 ? [text] : hasRightToLeft(text) ? [text, ' '] : [`${text} `]
      return parts.map((part) => ({ text: part, style: TEXT_STYLES[tone] }))
    })
    const set = await this.#setSpans(spans, widthOf(line))
    this.#lines.set(line, set)
    return set
  }

  /** They are narrowed, should they come out wider than the `room` that the layout gave them. */
  async #setSpans(given: readonly { text: string; style: Lettering }[], room: number): Promise<SetLine> {
    const spans: [SetText, number][] = []
    for (const { text, style } of given) {
      const key = `${style.weight} ${style.colour} ${style.tracking} ${style.kerned} ${text}`
      spans.push([this.#texts.get(key) ?? this.#texts.add(key, await this.#setText(text, style)), style.size])
    }
    const width = spans.reduce((total, [{ ems }, size]) => total + ems * size, 0)
    const narrowing = width > room + ROUNDING ? room / width : 1
    return { spans, width: width * narrowing, narrowing }
  }

  async #setText(text: string, style: Lettering): Promise<SetText> {
    const { weight, colour, tracking = 0, kerned = false } = style
    const shaper = this.#shapers.get(weight) ?? new Shaper(this.#library, weight)
    this.#shapers.set(weight, shaper)
    let ems = 0
    const glyphs = (await shaper.shape(text, kerned)).map((glyph): PlacedGlyph => {
      const x = ems + glyph.shift
      ems += glyph.advance + (glyph.face.family === 'Inter' && glyph.advance > 0 ? tracking : 0)
      return [glyph, x]
    })
    const content = await this.#file.record(() => {
      if (colour !== '#000') this.#file.fillColor(colour).strokeColor(colour)
      if (glyphs.some(([{ face }]) => isThickened(face, style)))
        this.#file.lineWidth(THICKENING_EMS).lineJoin('round')
      this.#showGlyphs(
        glyphs.filter(([{ text }]) => text),
        style,
      )
      for (const glyph of glyphs) this.#drawShape(glyph, style)
    })
    return { ...content, ems }
  }

  #showGlyphs(glyphs: readonly PlacedGlyph[], style: Lettering): void {
    let operators = ''
    /** Where a viewer would put the next glyph. */
    let cursor = 0
    let previous: ShapedGlyph | undefined
    for (const [shaped, x] of glyphs) {
      const { face, glyph, rise, text } = shaped
      const font = this.#embedded(face)
      if (face !== previous?.face || rise !== previous.rise) {
        const mode = isThickened(face, style) ? FILLED_AND_OUTLINED : FILLED
        const isUsual = !previous && mode === FILLED && rise === 0
        operators += `${previous ? '>]TJ' : 'BT'}${this.#file.use('Font', font.object)} 1 Tf`
        operators += isUsual ? '[<' : ` ${mode} Tr ${pdfNumber(rise)} Ts[<`
      }
      const back = Math.round((cursor - x) * UNITS_IN_AN_EM)
      operators += `${back === 0 ? '' : `>${back}<`}${font.codeOf(glyph, text)}`
      cursor += glyph.advanceWidth / face.font.unitsPerEm - back / UNITS_IN_AN_EM
      previous = shaped
    }
    if (operators) this.#file.addContent(`${operators}>]TJ ET`)
  }

  /** A missing letter's box. And a glyph with no text of its own, for which a viewer would make some up. */
  #drawShape([{ face, glyph, text, rise, missing }, x]: PlacedGlyph, style: Lettering): void {
    const file = this.#file
    if (missing) {
      this.missingLetters.add(text)
      file.save().translate(x, 0).lineWidth(MISSING_BOX.line).path(MISSING_BOX.path).stroke().restore()
    } else if (!text && glyph.path.commands.length > 0) {
      const em = face.font.unitsPerEm
      file
        .save()
        .translate(x, rise)
        .scale(1 / em)
        .lineWidth(THICKENING_EMS * em)
        .path(glyph.path.toSVG())
      if (isThickened(face, style)) file.fillAndStroke().restore()
      else file.fill().restore()
    }
  }

  #embedded(face: LoadedFace): EmbeddedFont {
    const font = this.#fonts.get(face) ?? new EmbeddedFont(this.#file, face.font)
    this.#fonts.set(face, font)
    return font
  }
}
