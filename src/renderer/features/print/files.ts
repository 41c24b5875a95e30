import { bridge } from '@renderer/host'
import { useNotices } from '@renderer/stores/notices'
import fontsCss from '@resources/fonts.css?inline'
import type { FileToSave } from '@shared/bridge'
import { htmlFileOf } from '@shared/cards/output/html-file'
import type { PrintDocument } from './document'
import type { HandOver, Preparation } from './output'

async function readFont(url: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer())
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
}

async function save(file: FileToSave): Promise<void> {
  const notices = useNotices()
  // A browser does not say whether its dialog was cancelled.
  if (notices.report(await bridge.saveFile(file)) && bridge.kind === 'desktop')
    notices.tell(`Saved ${file.name}.`)
}

export async function prepareHtml(
  { title, paper, pages }: PrintDocument,
  { afterPage }: Preparation,
): Promise<HandOver> {
  const all = []
  for (const page of pages()) {
    all.push(page)
    await afterPage(page)
  }
  const text = await htmlFileOf({ title, paper, pages: all }, { css: fontsCss, readFont })
  return () => save({ name: `${title}.html`, text })
}
