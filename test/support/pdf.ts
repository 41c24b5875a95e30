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
}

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
    pages.push({ width, height, text, words: runs.flatMap((run) => wordsOf(run, height)) })
  }
  await pdf.destroy()
  return { pageCount: pages.length, pages, text: pages.map((page) => page.text).join('\n') }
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
