// Draws our SVG trees: shapes and text in groups, with their paint in attributes.
import type { Attributes, MarkupElement } from '../../drawing/markup'
import type { PlacedLine } from '../output/place-card'
import type { CardBox } from '../output/strokes'
import { TEXT_STYLES, type TextStyle } from '../typesetting/text'
import type { PdfFile, PdfObject } from './pdf-file'
import type { PdfText } from './pdf-text'

/** What an element takes from its parent, as it is at the top of a page. */
const INHERITED = {
  color: '#000',
  fill: '#000',
  stroke: 'none',
  'stroke-width': 1,
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'stroke-dasharray': 'none',
  'font-size': TEXT_STYLES.plain.size,
  'font-weight': 400,
  'letter-spacing': 0,
  'text-anchor': 'start',
}
type Paint = Readonly<Record<keyof typeof INHERITED, string | number>>

const PAINT_NAMES = Object.keys(INHERITED) as (keyof Paint)[]
const SVG_MITER_LIMIT = 4
const ANYWHERE = [-10_000, -10_000, 10_000, 10_000] as const

function numbersIn(list: string | number = ''): number[] {
  return (String(list).match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number)
}

function paintOf(attributes: Attributes, parent: Paint): Paint {
  const paint = { ...parent }
  for (const name of PAINT_NAMES) paint[name] = attributes[name] ?? paint[name]
  return paint
}

function colourOf(paint: Paint, name: 'fill' | 'stroke'): string {
  return String(paint[name] === 'currentColor' ? paint.color : paint[name])
}

function trace(file: PdfFile, { tag, attributes }: MarkupElement): void {
  const at = (name: string): number => Number(attributes[name] ?? 0)
  if (tag === 'path') file.path(String(attributes.d))
  else if (tag === 'line') file.path(`M${at('x1')} ${at('y1')}L${at('x2')} ${at('y2')}`)
  else if (tag === 'polyline') file.path(`M${attributes.points}`)
  else if (tag === 'polygon') file.path(`M${attributes.points}Z`)
  else if (tag === 'circle') file.ellipse(at('cx'), at('cy'), at('r'), at('r'))
  else if (tag === 'ellipse') file.ellipse(at('cx'), at('cy'), at('rx'), at('ry'))
  else if (tag === 'rect') file.roundedRect(at('x'), at('y'), at('width'), at('height'), at('rx') || at('ry'))
  else throw new Error(`A PDF cannot draw the element ${tag}.`)
}

function drawShape(file: PdfFile, shape: MarkupElement, paint: Paint): void {
  const [fill, stroke] = [shape.tag === 'line' ? 'none' : colourOf(paint, 'fill'), colourOf(paint, 'stroke')]
  if (fill === 'none' && stroke === 'none') return
  file.save()
  if (fill !== 'none') file.fillColor(fill)
  if (stroke !== 'none') {
    const dashes = numbersIn(paint['stroke-dasharray'])
    file.strokeColor(stroke).lineWidth(Number(paint['stroke-width'])).miterLimit(SVG_MITER_LIMIT)
    file.lineCap(String(paint['stroke-linecap'])).lineJoin(String(paint['stroke-linejoin']))
    if (dashes.length > 0) file.dash(dashes)
  }
  trace(file, shape)
  if (stroke === 'none') file.fill()
  else if (fill === 'none') file.stroke()
  else file.fillAndStroke()
  file.restore()
}

function transform(file: PdfFile, list: string): void {
  for (const [, name, given] of list.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [a = 0, b, c = 0, d = 0, x = 0, y = 0] = numbersIn(given)
    if (name === 'translate') file.translate(a, b ?? 0)
    else if (name === 'scale') file.scale(a, b ?? a)
    else if (name === 'rotate') file.rotate(a, { origin: [b ?? 0, c] })
    else if (name === 'matrix') file.transform(a, b ?? 0, c, d, x, y)
    else throw new Error(`A PDF cannot draw the transform ${name}.`)
  }
}

export class PdfPictures {
  readonly #file: PdfFile
  readonly #text: PdfText
  readonly #written = new WeakMap<MarkupElement, PdfObject>()
  /** `key` stands for the paint that a group's elements inherit. */
  readonly #groups = new WeakMap<MarkupElement['children'], { key: string; drawing?: PdfObject }>()

  constructor(file: PdfFile, text: PdfText) {
    this.#file = file
    this.#text = text
  }

  /** Writes the picture the first time, and after that only names it. */
  async place(svg: MarkupElement, box: CardBox): Promise<void> {
    const drawing =
      this.#written.get(svg) ??
      (await this.#file.addDrawing(ANYWHERE, () =>
        this.draw(svg.children, paintOf(svg.attributes, INHERITED)),
      ))
    this.#written.set(svg, drawing)
    this.#file.save()
    this.#enter(svg, box)
    this.#file.placeDrawing(drawing).restore()
  }

  async draw(nodes: MarkupElement['children'], parent: Paint = INHERITED): Promise<void> {
    const file = this.#file
    for (const node of nodes) {
      if (typeof node === 'string') continue
      const paint = paintOf(node.attributes, parent)
      const { opacity = 1, transform: moves } = node.attributes
      if (moves) transform(file.save(), String(moves))
      if (Number(opacity) === 1) await this.#drawElement(node, paint)
      else await this.#drawFaint(node, paint, Number(opacity))
      if (moves) file.restore()
    }
  }

  async #drawElement(node: MarkupElement, paint: Paint): Promise<void> {
    if (node.tag === 'g') await this.#drawGroup(node.children, paint)
    else if (node.tag === 'text') await this.#drawText(node, paint)
    else if (node.tag !== 'svg') drawShape(this.#file, node, paint)
    else {
      this.#file.save()
      this.#enter(node, { x: 0, y: 0, width: 0, height: 0 })
      await this.draw(node.children, paint)
      this.#file.restore()
    }
  }

  /** Sister ships with different damage share most of a drawing. What is met a second time is written for good. */
  async #drawGroup(nodes: MarkupElement['children'], paint: Paint): Promise<void> {
    const [key, known] = [Object.values(paint).join(), this.#groups.get(nodes)]
    if (known?.key !== key) {
      this.#groups.set(nodes, { key })
      return this.draw(nodes, paint)
    }
    known.drawing ??= await this.#file.addDrawing(ANYWHERE, () => this.draw(nodes, paint))
    this.#file.placeDrawing(known.drawing)
  }

  /** The element fades as a whole, so its parts do not show through each other. */
  async #drawFaint(node: MarkupElement, paint: Paint, opacity: number): Promise<void> {
    const file = this.#file
    const group = await file.addDrawing(ANYWHERE, () => this.#drawElement(node, paint), {
      Group: { S: 'Transparency' },
    })
    const state = file.use('ExtGState', file.add({ ca: opacity, CA: opacity }))
    file.save().addContent(`${state} gs`).placeDrawing(group).restore()
  }

  #drawText({ attributes: { x = 0, y = 0 }, children }: MarkupElement, paint: Paint): Promise<void> {
    const size = Number(paint['font-size'])
    const style = {
      size,
      weight: Number(paint['font-weight']) as TextStyle['weight'],
      colour: colourOf(paint, 'fill'),
      tracking: Number(paint['letter-spacing']) / size,
    }
    const text = children.filter((child) => typeof child === 'string').join('')
    const anchor = paint['text-anchor'] as PlacedLine['anchor']
    return this.#text.draw(text, style, { x: Number(x), y: Number(y), anchor })
  }

  /** Clips to an `svg` element's box, and fits its `viewBox` into the middle of that. */
  #enter({ attributes }: MarkupElement, parent: CardBox): void {
    const [width, height] = [
      Number(attributes.width ?? parent.width),
      Number(attributes.height ?? parent.height),
    ]
    const [x, y] = [parent.x + Number(attributes.x ?? 0), parent.y + Number(attributes.y ?? 0)]
    const [left = 0, top = 0, wide = width, tall = height] = numbersIn(attributes.viewBox)
    const scale = Math.min(width / wide, height / tall)
    const [right, below] = [
      (width - wide * scale) / 2 - left * scale,
      (height - tall * scale) / 2 - top * scale,
    ]
    this.#file
      .rect(x, y, width, height)
      .clip()
      .transform(scale, 0, 0, scale, x + right, y + below)
  }
}
