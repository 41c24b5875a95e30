import { PdfFile } from '@shared/cards/pdf/pdf-file'
import { PdfPictures } from '@shared/cards/pdf/pdf-picture'
import { PdfText } from '@shared/cards/pdf/pdf-text'
import { element, type MarkupElement } from '@shared/drawing/markup'
import { systemIconSvg } from '@shared/drawing/system-icon'
import { GLYPH_FAMILIES, type Glyph } from '@shared/rules/glyphs'
import { expect, test } from 'vitest'
import { fonts } from '../../support/fonts'
import { readPdf } from '../../support/pdf'

const BOX = { x: 100, y: 200, width: 200, height: 100 }

async function pageWith(svg: MarkupElement) {
  const file = new PdfFile('')
  const text = new PdfText(file, fonts)
  await file.drawPage('A4', () => new PdfPictures(file, text).place(svg, BOX))
  text.end()
  file.end()
  return (await readPdf(file.takeBytes())).pages[0]!
}

test.each([
  [undefined, 160, 220],
  ['translate(3 4)', 166, 228],
  ['scale(2)', 170, 240],
  ['translate(25 25) rotate(90)', 180, 260],
  ['rotate(180 25 25)', 240, 280],
])('a picture is fitted into the middle of its box, and a group is moved by %s', async (transform, x, y) => {
  const group = element('g', { transform }, [element('text', { x: 5, y: 10 }, ['A'])])

  const [word] = (await pageWith(element('svg', { viewBox: '0 0 50 50' }, [group]))).words

  expect([word!.left, word!.bottom].map(Math.round)).toEqual([x, y])
})

test('every system’s icon is of shapes that a PDF can draw, and any other is a bug that shows', async () => {
  const icons = [...(Object.keys(GLYPH_FAMILIES) as Glyph[]), null].map((glyph) => systemIconSvg(glyph, 24))

  await expect(pageWith(element('svg', {}, icons))).resolves.toBeDefined()
  await expect(pageWith(element('svg', {}, [element('image', {})]))).rejects.toThrow('image')
})
