// Pages as a PDF, in Node and in the browser alike. Import this lazily: pdfkit and fontkit are large.
import { withProgress, type FileParts, type PagesToWrite, type WritingOptions } from '../output/file-writing'
import { PAPERS } from '../options'
import { pictureIn } from '../output/pictures'
import { placeCard } from '../output/place-card'
import { cutMarksSvg, placeCards, type CardOnPage } from '../output/place-page'
import { strokesSvg } from '../output/strokes'
import { PdfFile } from './pdf-file'
import { PdfForm } from './pdf-form'
import { PdfOutline } from './pdf-outline'
import { PdfPictures } from './pdf-picture'
import { PdfText } from './pdf-text'

export interface PdfOptions extends WritingOptions {
  /** Makes the marks and counts into fields that a player can tick and type in. */
  readonly fillable?: boolean
}

interface Writers {
  readonly file: PdfFile
  readonly text: PdfText
  readonly pictures: PdfPictures
  readonly form?: PdfForm
}

const POINTS_IN_A_PIXEL = 72 / 96

async function drawCard(
  { card, left, top }: CardOnPage,
  { file, text, pictures, form }: Writers,
): Promise<void> {
  const placed = placeCard(card, form !== undefined)
  file.save().transform(card.scale, 0, 0, card.scale, left, top)
  await pictures.draw(strokesSvg(placed.strokes))
  await text.drawLines(placed.lines)
  for (const { cell, x, y } of placed.pictures) {
    await pictures.place(pictureIn(cell), { x, y, width: cell.width, height: cell.height })
  }
  file.restore()
  const inPoints = {
    left: left * POINTS_IN_A_PIXEL,
    top: top * POINTS_IN_A_PIXEL,
    scale: card.scale * POINTS_IN_A_PIXEL,
  }
  for (const entry of placed.form?.entries ?? []) await form?.addEntry(entry, inPoints)
  for (const tick of placed.form?.ticks ?? []) await form?.addTick(tick, inPoints)
}

export async function* pdfParts(
  { title, pages }: PagesToWrite,
  options: PdfOptions,
): FileParts<Uint8Array<ArrayBuffer>> {
  const file = new PdfFile(title)
  const text = new PdfText(file, options.fonts)
  const pictures = new PdfPictures(file, text)
  const form = options.fillable ? new PdfForm(file, text, pictures) : undefined
  const outline = new PdfOutline(file.outline)
  let count = 0
  for await (const page of withProgress(pages, options)) {
    await file.drawPage(PAPERS[page.paper].name, async () => {
      file.scale(POINTS_IN_A_PIXEL)
      for (const card of placeCards(page)) await drawCard(card, { file, text, pictures, form })
      await pictures.draw(cutMarksSvg(page))
    })
    for (const path of page.cards.flatMap(({ bookmarks }) => bookmarks)) outline.add(path)
    form?.endPage()
    count++
    yield file.takeBytes()
  }
  form?.end()
  text.end()
  file.end()
  yield file.takeBytes()
  return { pages: count, missingLetters: [...text.missingLetters] }
}
