// A font in a PDF: only the glyphs that were used, each with the text that it stands for.
import type { Font, Glyph } from 'fontkit/core'
import { pdfString, type PdfFile, type PdfObject } from './pdf-file'

/** A PDF measures glyphs in thousandths of an em. */
export const UNITS_IN_AN_EM = 1000
const MAPPINGS_IN_A_BLOCK = 100
const SYMBOLIC = 4

const hex = (unit: number): string => unit.toString(16).padStart(4, '0')

function unicodeMap(texts: readonly string[]): string {
  const mappings = texts.map((text, index) => {
    const units = text.split('').map((unit) => hex(unit.charCodeAt(0)))
    return `<${hex(index + 1)}> <${units.join('')}>`
  })
  const lines = [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
  ]
  while (mappings.length > 0) {
    const block = mappings.splice(0, MAPPINGS_IN_A_BLOCK)
    lines.push(`${block.length} beginbfchar`, ...block, 'endbfchar')
  }
  return [...lines, 'endcmap CMapName currentdict /CMap defineresource pop end end'].join('\n')
}

/**
 * pdfkit's own embedding gives each glyph one meaning. That garbles copied Arabic, whose letters share
 * their shapes and differ in their dots. Here a glyph gets a code for each text that it stands for.
 */
export class EmbeddedFont {
  readonly object: PdfObject
  readonly #file: PdfFile
  readonly #font: Font
  readonly #codes = new Map<string, string>()
  /** By code, from 1. */
  readonly #used: { glyph: Glyph; text: string }[] = []

  constructor(file: PdfFile, font: Font) {
    this.object = file.ref()
    this.#file = file
    this.#font = font
  }

  /** In hexadecimal. */
  codeOf(glyph: Glyph, text: string): string {
    const key = `${glyph.id} ${text}`
    const code = this.#codes.get(key) ?? hex(this.#used.push({ glyph, text }))
    this.#codes.set(key, code)
    return code
  }

  end(): void {
    const [file, font] = [this.#file, this.#font]
    const scaled = (length: number): number => (length * UNITS_IN_AN_EM) / font.unitsPerEm
    const subset = font.createSubset()
    const glyphIds = [0, ...this.#used.map(({ glyph }) => subset.includeGlyph(glyph))]
    const program = subset.encode()
    // A subset's name starts with six capitals that no other in the file has.
    const tag = [...String(this.object.id).padStart(6, '0').slice(-6)].map((digit) => 'ABCDEFGHIJ'[+digit])
    const name = `${tag.join('')}+${font.postscriptName}`
    const { minX, minY, maxX, maxY } = font.bbox
    const descriptor = file.add({
      Type: 'FontDescriptor',
      FontName: name,
      Flags: SYMBOLIC,
      FontBBox: [minX, minY, maxX, maxY].map(scaled),
      ItalicAngle: 0,
      Ascent: scaled(font.ascent),
      Descent: scaled(font.descent),
      CapHeight: scaled(font.capHeight || font.ascent),
      StemV: 0,
      FontFile2: file.add({ Length1: program.length }, program),
    })
    const glyphs = file.add({
      Type: 'Font',
      Subtype: 'CIDFontType2',
      BaseFont: name,
      CIDSystemInfo: { Registry: pdfString('Adobe'), Ordering: pdfString('Identity'), Supplement: 0 },
      FontDescriptor: descriptor,
      W: [1, this.#used.map(({ glyph }) => scaled(glyph.advanceWidth))],
      CIDToGIDMap: file.add({}, Uint8Array.from(glyphIds.flatMap((id) => [id >> 8, id & 0xff]))),
    })
    file.write(this.object, {
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont: name,
      Encoding: 'Identity-H',
      DescendantFonts: [glyphs],
      ToUnicode: file.add({}, unicodeMap(this.#used.map(({ text }) => text))),
    })
  }
}
