// The system prints the window, so every page is put into it, out of sight, for as long as that takes.
import { bridge } from '@renderer/host'
import { useNotices } from '@renderer/stores/notices'
import { PAPERS } from '@shared/cards/options'
import { pageHtml } from '@shared/cards/output/page-html'
import { pageStyles } from '@shared/cards/output/page-styles'
import type { Page } from '@shared/cards/pages'
import { writeMarkup } from '@shared/drawing/markup'
import { promiseTimeout, useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import type { PrintDocument } from './document'
import type { HandOver, Preparation } from './output'

/** Electron never answers if its print dialog fails to open, so the preview waits no longer than this. */
const DIALOG_WAIT_MS = 5000
const ID = 'printed-pages'
const ALONE_ON_PAPER = `
@media screen { #${ID} { display: none } }
@media print {
  body > :not(#${ID}) { display: none !important }
  :root { color-scheme: light !important }
}`

function emptyHolder({ paper }: PrintDocument): HTMLElement {
  const holder = Object.assign(document.createElement('div'), { id: ID })
  holder.append(
    Object.assign(document.createElement('style'), { textContent: pageStyles(paper) + ALONE_ON_PAPER }),
  )
  return holder
}

function addPage(holder: HTMLElement, page: Page): void {
  holder.insertAdjacentHTML('beforeend', writeMarkup([pageHtml(page)]))
}

/** The browser fetches a font when it first lays out such text, which for these pages is too late. */
async function loadFonts(holder: HTMLElement): Promise<void> {
  const letters = [...new Set(holder.textContent)].join('')
  const fonts = new Set(
    Array.from(document.fonts, ({ weight, family }) => `${weight} 10px "${family.replaceAll('"', '')}"`),
  )
  await Promise.all(Array.from(fonts, (font) => document.fonts.load(font, letters)))
}

export async function preparePrint(
  printed: PrintDocument,
  { afterPage }: Preparation,
  asPdf = false,
): Promise<HandOver> {
  const holder = emptyHolder(printed)
  for (const page of printed.pages()) {
    addPage(holder, page)
    await afterPage(page)
  }
  await loadFonts(holder)
  return async () => {
    // An earlier dialog that never answered has left its pages.
    document.getElementById(ID)?.remove()
    document.body.append(holder)
    const answered = (
      asPdf ? bridge.savePdf(`${printed.title}.pdf`) : bridge.print(PAPERS[printed.paper].name)
    ).then(useNotices().report)
    await Promise.race([answered.finally(() => holder.remove()), promiseTimeout(DIALOG_WAIT_MS)])
  }
}

/** Print on a browser's own menu also gives every page, and not just those in view. */
export function useBrowserPrinting(printed: Readonly<Ref<PrintDocument | null>>): void {
  useEventListener('beforeprint', () => {
    if (!printed.value || document.getElementById(ID)) return
    const holder = emptyHolder(printed.value)
    for (const page of printed.value.pages()) addPage(holder, page)
    document.body.append(holder)
    addEventListener('afterprint', () => holder.remove(), { once: true })
  })
}
