// Pages as one HTML file that needs nothing else: no script, and its own fonts.
import cardsCss from './cards.css?inline'
import fontsCss from '../styles/fonts.css?inline'
import { pageRule, type Paper } from '@shared/cards/options'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
const DESK = 'body { margin: 0 } @media screen { body { background: #888 } .paper { margin: 16px auto } }'

export interface Standalone {
  readonly title: string
  readonly paper: Paper
  /** The markup of the pages. */
  readonly body: string
  /** Reads a font of the build, as Base64. */
  readonly readFont: (url: string) => Promise<string>
}

function covers(face: string, letters: readonly number[]): boolean {
  return [...face.matchAll(/U\+([\dA-F?]+)(?:-([\dA-F]+))?/gi)].some(([, from = '', to = from]) => {
    // The minifier writes U+0000-00FF as U+??.
    const [first, last] = [parseInt(from.replaceAll('?', '0'), 16), parseInt(to.replaceAll('?', 'F'), 16)]
    return letters.some((letter) => letter >= first && letter <= last)
  })
}

async function fontsFor(text: string, css: string, readFont: Standalone['readFont']): Promise<string[]> {
  const letters = [...new Set(text)].map((letter) => letter.codePointAt(0) ?? 0)
  const faces = (css.match(/@font-face\s*{[^}]*}/g) ?? []).filter((face) => covers(face, letters))
  return Promise.all(
    faces.map(async (face) => {
      const [source = '', url = ''] = /url\(["']?(.*?)["']?\)/.exec(face) ?? []
      return face.replace(source, `url(data:font/woff2;base64,${await readFont(url)})`)
    }),
  )
}

export async function standaloneHtml({ title, paper, body, readFont }: Standalone): Promise<string> {
  const styles = [...(await fontsFor(body, fontsCss, readFont)), cardsCss, DESK, pageRule(paper)]
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>
<style>${styles.join('\n')}</style>
<body>${body}</body>
</html>
`
}
