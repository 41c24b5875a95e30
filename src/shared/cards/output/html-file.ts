// Pages as one HTML file that needs nothing else: no script, and its own fonts. Import this lazily: fontkit is large.
import { element, writeMarkup, type MarkupElement } from '../../drawing/markup'
import type { Paper } from '../options'
import { lettersOf } from '../typesetting/letters'
import { TEXT_STYLES } from '../typesetting/text'
import { withProgress, type FileParts, type PagesToWrite, type WritingOptions } from './file-writing'
import { FontLibrary, type LoadedFace } from './font-library'
import { pageHtml } from './page-html'
import { pageStyles } from './page-styles'

/** Node and the browser both have it. */
declare function btoa(binary: string): string

type PagesOnPaper = PagesToWrite & { readonly paper: Paper }

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
const BACKDROP = 'body { margin: 0 } @media screen { body { background: #888 } .paper { margin: 16px auto } }'

function collectLetters({ children }: MarkupElement, letters: Set<string>): void {
  for (const child of children) {
    if (typeof child !== 'string') collectLetters(child, letters)
    else for (const letter of lettersOf(child)) letters.add(letter)
  }
}

function embedded({ rule, bytes }: LoadedFace): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
  return rule.replace(/src:[^;}]*/, `src: url(data:font/woff;base64,${base64})`)
}

async function fontRules(letters: Iterable<string>, fonts: FontLibrary): Promise<string[]> {
  const faces = new Set<LoadedFace>()
  for (const weight of new Set(Object.values(TEXT_STYLES).map(({ weight }) => weight))) {
    for (const letter of letters) {
      for (const { face } of await fonts.find(letter, weight)) if (face) faces.add(face)
    }
  }
  return [...faces].map(embedded)
}

/** No letter counts as missing, since a browser turns to the reader's own fonts for one that ours lack. */
export async function* htmlParts(
  { title, paper, pages }: PagesOnPaper,
  options: WritingOptions,
): FileParts<string> {
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${writeMarkup([element('title', {}, [title])])}
<style>${pageStyles(paper)}\n${BACKDROP}</style>
<body>`
  const letters = new Set<string>()
  let count = 0
  for await (const page of withProgress(pages, options)) {
    const html = pageHtml(page)
    collectLetters(html, letters)
    count++
    yield writeMarkup([html])
  }
  // Only now is it known which fonts are needed.
  const rules = await fontRules(letters, new FontLibrary(options.fonts))
  yield `<style>${rules.join('\n')}</style></body>\n</html>\n`
  return { pages: count, missingLetters: [] }
}
