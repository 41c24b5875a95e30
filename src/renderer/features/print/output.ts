// Hands the pages that are on show to the printer or to a file.
import { bridge } from '@renderer/host'
import type { PrintAction } from '@renderer/stores/print'
import fontsCss from '@resources/fonts.css?inline'
import type { Saved } from '@shared/bridge'
import { htmlFileOf } from '@shared/cards/output/html-file'
import { PAPERS } from '@shared/cards/options'
import type { Printout } from '@shared/cards/pages'

export type Output = PrintAction | 'html'

const WEIGHTS = [400, 600, 700]

/** The browser fetches a font when it first lays out such text, which for a page out of view is too late. */
async function loadFonts(pages: HTMLElement): Promise<void> {
  const letters = [...new Set(pages.textContent)].join('')
  await Promise.all(
    WEIGHTS.map((weight) => document.fonts.load(`${weight} 10px Inter, "Noto Sans JP"`, letters)),
  )
}

async function readFont(url: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer())
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
}

export async function send(output: Output, printout: Printout, shown: HTMLElement): Promise<Saved> {
  const { title, paper } = printout
  if (output === 'html') {
    const text = await htmlFileOf(printout, { css: fontsCss, readFont })
    return bridge.saveFile({ name: `${title}.html`, text })
  }
  await loadFonts(shown)
  return output === 'pdf' ? bridge.savePdf(`${title}.pdf`) : bridge.print(PAPERS[paper].name)
}
