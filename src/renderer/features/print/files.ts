import { bridge } from '@renderer/host'
import { useNotices } from '@renderer/stores/notices'
import type { FileToSave } from '@shared/bridge'
import type { PrintDocument } from './document'
import { fontSource } from './font-source'
import type { HandOver, Preparation } from './output'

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
  const { writeHtml } = await import('@shared/cards/output/html-file')
  const text = await writeHtml({ title, paper, pages: all }, { fonts: fontSource })
  return () => save({ name: `${title}.html`, text })
}
