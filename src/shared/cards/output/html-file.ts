// Pages as one HTML file that needs nothing else: no script, and its own fonts.
import { element, writeMarkup } from '../../drawing/markup'
import type { Printout } from '../pages'
import { pageHtml } from './page-html'
import { pageStyles } from './page-styles'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
const BACKDROP = 'body { margin: 0 } @media screen { body { background: #888 } .paper { margin: 16px auto } }'

interface FontSource {
  /** resources/fonts.css as it was built, with the address of each font. */
  readonly css: string
  /** Reads the font at such an address, as Base64. */
  readonly readFont: (url: string) => Promise<string>
}

function covers(fontFace: string, letters: readonly number[]): boolean {
  return [...fontFace.matchAll(/U\+([\dA-F?]+)(?:-([\dA-F]+))?/gi)].some(([, from = '', to = from]) => {
    // The minifier writes U+0000-00FF as U+??.
    const [first, last] = [parseInt(from.replaceAll('?', '0'), 16), parseInt(to.replaceAll('?', 'F'), 16)]
    return letters.some((letter) => letter >= first && letter <= last)
  })
}

async function fontsFor(text: string, { css, readFont }: FontSource): Promise<string[]> {
  const letters = [...new Set(text)].map((letter) => letter.codePointAt(0) ?? 0)
  const fontFaces = (css.match(/@font-face\s*{[^}]*}/g) ?? []).filter((fontFace) => covers(fontFace, letters))
  return Promise.all(
    fontFaces.map(async (fontFace) => {
      const [source = '', url = ''] = /url\(["']?(.*?)["']?\)/.exec(fontFace) ?? []
      return fontFace.replace(source, `url(data:font/woff2;base64,${await readFont(url)})`)
    }),
  )
}

export async function htmlFileOf({ title, paper, pages }: Printout, fonts: FontSource): Promise<string> {
  const body = pages.map((page) => writeMarkup([pageHtml(page)])).join('')
  const styles = [...(await fontsFor(body, fonts)), pageStyles(paper), BACKDROP]
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${writeMarkup([element('title', {}, [title])])}
<style>${styles.join('\n')}</style>
<body>${body}</body>
</html>
`
}
