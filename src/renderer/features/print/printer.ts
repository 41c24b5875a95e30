// The system prints the window, so every page is put into it, out of sight, for as long as that takes.
import { bridge } from '@renderer/host'
import { useNotices } from '@renderer/stores/notices'
import { PAPERS } from '@shared/cards/options'
import { withProgress } from '@shared/cards/output/file-writing'
import { PAGE_FONT_FAMILY } from '@shared/cards/output/font-faces'
import { pageHtml } from '@shared/cards/output/page-html'
import { pageStyles } from '@shared/cards/output/page-styles'
import type { Page } from '@shared/cards/pages'
import { TEXT_STYLES } from '@shared/cards/typesetting/text'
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
  const weights = new Set(Object.values(TEXT_STYLES).map(({ weight }) => weight))
  await Promise.all(
    [...weights].map((weight) => document.fonts.load(`${weight} 10px ${PAGE_FONT_FAMILY}`, letters)),
  )
}

export async function preparePrint(printed: PrintDocument, options: Preparation): Promise<HandOver> {
  const holder = emptyHolder(printed)
  for await (const page of withProgress(printed.pages(), options)) addPage(holder, page)
  await loadFonts(holder)
  return async () => {
    // An earlier dialog that never answered has left its pages.
    document.getElementById(ID)?.remove()
    document.body.append(holder)
    const answered = bridge.print(PAPERS[printed.paper].name).then(useNotices().report)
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
