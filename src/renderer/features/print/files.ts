// Writes a document as a file. Each writer is fetched when it is first needed, and then the fonts that its text needs.
import { bridge } from '@renderer/host'
import { useNotices } from '@renderer/stores/notices'
import type { FileToSave } from '@shared/bridge'
import { describeMissingLetters } from '@shared/cards/output/missing-letters'
import type { PrintDocument } from './document'
import { fontSource as fonts } from './font-source'
import type { HandOver, Preparation } from './output'

async function save(file: FileToSave, missingLetters: readonly string[] = []): Promise<void> {
  const notices = useNotices()
  if (!notices.report(await bridge.saveFile(file))) return
  if (missingLetters.length > 0) notices.complain(describeMissingLetters(missingLetters))
  // A browser does not say whether its dialog was cancelled.
  else if (bridge.kind === 'desktop') notices.tell(`Saved ${file.name}.`)
}

export async function preparePdf(
  { title, pages }: PrintDocument,
  options: Preparation & { readonly fillable: boolean },
): Promise<HandOver> {
  const { writePdf } = await import('@shared/cards/pdf/write-pdf')
  const { bytes, missingLetters } = await writePdf({ title, pages: pages() }, { ...options, fonts })
  return () => save({ name: `${title}.pdf`, bytes }, missingLetters)
}

export async function prepareHtml(
  { title, paper, pages }: PrintDocument,
  options: Preparation,
): Promise<HandOver> {
  const { writeHtml } = await import('@shared/cards/output/html-file')
  const text = await writeHtml({ title, paper, pages: pages() }, { ...options, fonts })
  return () => save({ name: `${title}.html`, text })
}
