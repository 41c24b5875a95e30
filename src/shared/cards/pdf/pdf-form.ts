// The check boxes and text fields of a fillable PDF. Each carries its own picture, which every viewer can show.
import type { PlacedTextField } from '../output/place-card'
import { round, strokesSvg, tickStrokes, type CardBox, type Tick } from '../output/strokes'
import { TEXT_STYLES } from '../typesetting/text'
import { pdfNumber, pdfString, type PdfDictionary, type PdfFile, type PdfObject } from './pdf-file'
import type { PdfPictures } from './pdf-picture'
import type { PdfText } from './pdf-text'

/** Where a card lies on its page, in points from the top left corner. */
export interface CardInPoints {
  readonly left: number
  readonly top: number
  readonly scale: number
}

const PRINTED = 4
const ALIGNMENTS = { start: 0, middle: 1, end: 2 }
/** For a viewer that draws its own ticks, the signs of ZapfDingbats. */
const SIGNS = { cross: '8', circle: 'l', square: 'n' }
/** A card's y runs down the page, and a PDF's up. */
const UPSIDE_DOWN = { Matrix: [1, 0, 0, -1, 0, 0] }

/** What a player types is set by the viewer, in fonts that every viewer has. */
const VIEWERS_FONTS = {
  Helv: { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica', Encoding: 'WinAnsiEncoding' },
  ZaDb: { Type: 'Font', Subtype: 'Type1', BaseFont: 'ZapfDingbats' },
}

export class PdfForm {
  readonly #file: PdfFile
  readonly #text: PdfText
  readonly #pictures: PdfPictures
  readonly #tickPictures = new Map<string, PdfObject>()
  /** A page's fields have one parent, so that only that need be kept to the end. */
  readonly #parents: PdfObject[] = []
  #page?: { parent: PdfObject; fields: PdfObject[] }

  constructor(file: PdfFile, text: PdfText, pictures: PdfPictures) {
    this.#file = file
    this.#text = text
    this.#pictures = pictures
  }

  async addTick(tick: Tick, card: CardInPoints): Promise<void> {
    const state = tick.ticked ? 'Yes' : 'Off'
    this.#addField('tick', tick.box, card, {
      FT: 'Btn',
      V: state,
      AS: state,
      AP: await this.#picturesOf(tick),
      MK: { CA: pdfString(SIGNS[tick.shape]) },
    })
  }

  async addEntry({ label, value, box, ...place }: PlacedTextField, card: CardInPoints): Promise<void> {
    const { x, y, width, height } = box
    const picture = await this.#file.addDrawing(
      [x, y, x + width, y + height],
      async () => {
        this.#file.addContent('/Tx BMC')
        await this.#text.draw(value.text, TEXT_STYLES[value.tone], place, width)
        this.#file.addContent('EMC')
      },
      UPSIDE_DOWN,
    )
    this.#addField('text', box, card, {
      FT: 'Tx',
      TU: pdfString(label),
      V: pdfString(value.text),
      DA: pdfString(`/Helv ${pdfNumber(TEXT_STYLES[value.tone].size * card.scale)} Tf 0 g`),
      Q: ALIGNMENTS[place.anchor],
      AP: { N: picture },
    })
  }

  endPage(): void {
    if (!this.#page) return
    const { parent, fields } = this.#page
    this.#file.page.dictionary.data.Annots = this.#file.add(fields)
    this.#file.write(parent, { T: pdfString(`page-${this.#parents.push(parent)}`), Kids: fields })
    this.#page = undefined
  }

  end(): void {
    this.#file.setForm({
      Fields: this.#parents,
      DA: pdfString('/ZaDb 0 Tf 0 g'),
      DR: { Font: VIEWERS_FONTS },
    })
  }

  #addField(name: string, box: CardBox, { left, top, scale }: CardInPoints, entries: PdfDictionary): void {
    const { parent, fields } = (this.#page ??= { parent: this.#file.ref(), fields: [] })
    const { dictionary, height } = this.#file.page
    const [x, y] = [left + box.x * scale, height - top - box.y * scale]
    fields.push(
      this.#file.add({
        Type: 'Annot',
        Subtype: 'Widget',
        Parent: parent,
        P: dictionary,
        T: pdfString(`${name}-${fields.length + 1}`),
        Rect: [x, y - box.height * scale, x + box.width * scale, y].map(pdfNumber),
        F: PRINTED,
        ...entries,
      }),
    )
  }

  /** All ticks of one shape and size share theirs. */
  async #picturesOf({ shape, box }: Tick): Promise<PdfObject> {
    const [width, height] = [round(box.width), round(box.height)]
    const key = `${shape} ${width} ${height}`
    const known = this.#tickPictures.get(key)
    if (known) return known
    const draw = (paths: ReturnType<typeof strokesSvg>): Promise<PdfObject> =>
      this.#file.addDrawing([0, 0, width, height], () => this.#pictures.draw(paths), UPSIDE_DOWN)
    const strokes = tickStrokes({ shape, box: { x: 0, y: 0, width, height } })
    const pictures = this.#file.add({ N: { Yes: await draw(strokesSvg(strokes)), Off: await draw([]) } })
    this.#tickPictures.set(key, pictures)
    return pictures
  }
}
