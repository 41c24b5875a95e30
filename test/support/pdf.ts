import { readFile } from 'node:fs/promises'
import { getDocumentProxy } from 'unpdf'

/** In points, from the page's top left corner. */
export interface Word {
  text: string
  left: number
  top: number
  right: number
  bottom: number
}

export interface PdfPage {
  /** In points: A4 is 595 by 842, Letter 612 by 792. */
  width: number
  height: number
  text: string
  words: Word[]
  fields: PdfField[]
}

export interface PdfField {
  name: string
  label: string
  /** A check box's is whether it is ticked. */
  value: string | boolean
  hasAppearance: boolean
  /** Left, bottom, right and top, from the page's bottom left corner. */
  rect: number[]
}

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>
type OutlineItems = Awaited<ReturnType<Pdf['getOutline']>>

interface TextRun {
  str: string
  transform: number[]
  width: number
  height: number
}

export async function readPdf(source: string | Uint8Array) {
  const bytes = typeof source === 'string' ? await readFile(source) : source
  const pdf = await getDocumentProxy(new Uint8Array(bytes))
  const pages: PdfPage[] = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const { width, height } = page.getViewport({ scale: 1 })
    const runs = (await page.getTextContent()).items.filter((item) => 'str' in item)
    const text = runs.map((run) => run.str + (run.hasEOL ? '\n' : '')).join('')
    const fields = (await page.getAnnotations()).map((field) => ({
      name: field.fieldName,
      label: field.alternativeText,
      value: field.checkBox ? field.fieldValue === field.exportValue : field.fieldValue,
      hasAppearance: field.hasAppearance,
      rect: field.rect,
    }))
    pages.push({ width, height, text, words: runs.flatMap((run) => wordsOf(run, height)), fields })
  }
  const { Title: title } = (await pdf.getMetadata()).info as { Title: string }
  const outline = await bookmarksOf(pdf, await pdf.getOutline())
  await pdf.destroy()
  return { title, outline, pageCount: pages.length, pages, text: pages.map((page) => page.text).join('\n') }
}

/** Each as its title and its page's number, indented by its depth. */
async function bookmarksOf(pdf: Pdf, items: OutlineItems, indent = ''): Promise<string[]> {
  const lines = []
  for (const { title, dest, items: children } of items ?? []) {
    const page = (await pdf.getPageIndex(dest![0])) + 1
    lines.push(`${indent}${title} ${page}`, ...(await bookmarksOf(pdf, children, `${indent}  `)))
  }
  return lines
}

/** A PDF places whole runs of level text: their ends are exact, and the words between are spaced by length. */
function wordsOf({ str, transform, width, height }: TextRun, pageHeight: number): Word[] {
  const [x, baseline] = [transform[4]!, pageHeight - transform[5]!]
  return [...str.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
    text,
    left: x + (width * index) / str.length,
    right: x + (width * (index + text.length)) / str.length,
    top: baseline - height,
    bottom: baseline,
  }))
}
