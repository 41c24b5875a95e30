// pdfkit's document, with what is drawn and what is written kept where we can take them.
// @ts-expect-error pdfkit has no types, and those published for it would bring Node's into src/shared.
import PDFKitDocument from 'pdfkit'

/** Node and the browser both have it. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array }

/** A string is written as a name. For text, use `pdfString`. */
export type PdfDictionary = Record<string, unknown>

export interface PdfObject {
  readonly id: number
  data: PdfDictionary
  /** Writes it to the file, with its stream if it has one. */
  end(stream?: string | Uint8Array): void
}

export interface OutlineItem {
  /** Leads to the current page. */
  addItem(title: string, options: { expanded: boolean; fit: boolean }): OutlineItem
}

/** As much of pdfkit as we use. */
interface PdfKit {
  readonly page: {
    height: number
    dictionary: PdfObject
    resources: PdfObject
    write(content: Uint8Array): void
  }
  readonly outline: OutlineItem
  /** The catalogue. */
  readonly _root: PdfObject
  addPage(options: { size: string }): this
  addContent(operators: string): this
  ref(): PdfObject
  end(): void
  endAcroForm(): this
  save(): this
  restore(): this
  transform(a: number, b: number, c: number, d: number, x: number, y: number): this
  translate(x: number, y: number): this
  scale(x: number, y?: number): this
  rotate(degrees: number, options: { origin: [number, number] }): this
  path(data: string): this
  rect(x: number, y: number, width: number, height: number): this
  roundedRect(x: number, y: number, width: number, height: number, radius: number): this
  ellipse(x: number, y: number, rx: number, ry: number): this
  lineWidth(width: number): this
  lineCap(cap: string): this
  lineJoin(join: string): this
  miterLimit(limit: number): this
  dash(lengths: number[]): this
  fillColor(colour: string): this
  strokeColor(colour: string): this
  fill(): this
  stroke(): this
  fillAndStroke(): this
  clip(): this
}

const RESOURCE_KINDS = ['Font', 'XObject', 'ExtGState'] as const

/** What a page or a picture draws, and the objects that it names in doing so. */
export interface PdfContent {
  readonly operators: string
  readonly resources: Record<(typeof RESOURCE_KINDS)[number], PdfDictionary>
}

type Bounds = readonly [left: number, top: number, right: number, bottom: number]

const FIRST_BUFFER_SIZE = 1 << 16

/** Several times as quick as pdfkit's own way from a string to bytes. */
const encoder = new TextEncoder()

const noContent = (): { lines: string[]; resources: PdfContent['resources'] } => ({
  lines: [],
  resources: { Font: {}, XObject: {}, ExtGState: {} },
})

export const pdfString = (text: string): object => new String(text)

export const pdfNumber = (value: number): number => Math.round(value * 1000) / 1000

export class PdfFile extends (PDFKitDocument as new (options: object) => PdfKit) {
  #content = noContent()
  // pdfkit's constructor writes the file's first lines, before any field of ours would be set up.
  declare private buffer?: Uint8Array
  declare private filled?: number

  constructor(title: string) {
    super({
      font: null,
      autoFirstPage: false,
      pdfVersion: '1.7',
      // A form is hundreds of small objects on every page, which are then compressed together.
      objectStreams: true,
      lang: 'en',
      displayTitle: true,
      info: { Title: title, Creator: 'Fleetwright' },
    })
  }

  /** pdfkit's stream would keep a small array for every line of the file. */
  push(bytes: Uint8Array | null): void {
    if (!bytes) return
    const start = this.filled ?? 0
    this.filled = start + bytes.length
    if (!this.buffer || this.buffer.length < this.filled) {
      const larger = new Uint8Array(Math.max(FIRST_BUFFER_SIZE, 2 * this.filled))
      if (this.buffer) larger.set(this.buffer)
      this.buffer = larger
    }
    this.buffer.set(bytes, start)
  }

  /** All that has been written since the last call. */
  takeBytes(): Uint8Array<ArrayBuffer> {
    const bytes = this.buffer?.slice(0, this.filled) ?? new Uint8Array()
    this.filled = 0
    return bytes
  }

  /** Every drawing call of pdfkit's ends here. */
  override addContent(operators: string): this {
    this.#content.lines.push(operators)
    return this
  }

  /** Takes a form as it is. pdfkit's own fields have no pictures, and are all kept until the end. */
  setForm(form: PdfDictionary): void {
    this._root.data.AcroForm = this.add(form)
  }

  override endAcroForm(): this {
    return this
  }

  /** Lists an object among the resources of what is being drawn, and gives its name there. */
  use(kind: keyof PdfContent['resources'], object: PdfObject): string {
    this.#content.resources[kind][`R${object.id}`] = object
    return `/R${object.id}`
  }

  async record(draw: () => Promise<void> | void): Promise<PdfContent> {
    const [outer, content] = [this.#content, noContent()]
    this.#content = content
    await draw()
    this.#content = outer
    return { operators: content.lines.join('\n'), resources: content.resources }
  }

  /** Draws again what was recorded. */
  replay({ operators, resources }: PdfContent): this {
    for (const kind of RESOURCE_KINDS) Object.assign(this.#content.resources[kind], resources[kind])
    return this.addContent(operators)
  }

  /** Writes an object that others already refer to, and lets go of its contents. */
  write(object: PdfObject, data: object, stream?: string | Uint8Array): PdfObject {
    object.data = data as PdfDictionary
    object.end(stream)
    object.data = {}
    return object
  }

  add(data: object, stream?: string | Uint8Array): PdfObject {
    return this.write(this.ref(), data, stream)
  }

  /** Draws from the top left corner, in points. */
  async drawPage(size: string, draw: () => Promise<void>): Promise<void> {
    const { operators, resources } = await this.record(() => {
      this.addPage({ size })
      return draw()
    })
    Object.assign(this.page.resources.data, resources)
    this.page.write(encoder.encode(operators))
  }

  /** Writes a drawing that can be placed any number of times. */
  async addDrawing(
    bounds: Bounds,
    draw: () => Promise<void> | void,
    entries: PdfDictionary = {},
  ): Promise<PdfObject> {
    const { operators, resources } = await this.record(draw)
    return this.add(
      { Type: 'XObject', Subtype: 'Form', BBox: bounds, Resources: resources, ...entries },
      encoder.encode(`${operators}\n`),
    )
  }

  placeDrawing(drawing: PdfObject): this {
    return this.addContent(`${this.use('XObject', drawing)} Do`)
  }
}
