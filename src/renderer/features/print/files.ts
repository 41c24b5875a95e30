// Writes a document as a file. Each writer is fetched when it is first needed, and then the fonts that its text needs.
import { bridge } from '@renderer/host'
import { useNotices } from '@renderer/stores/notices'
import { allParts, type FileParts } from '@shared/cards/output/file-writing'
import { describeMissingLetters } from '@shared/cards/output/missing-letters'
import type { PrintDocument } from './document'
import { fontSource as fonts } from './font-source'
import type { HandOver, Preparation } from './output'

async function prepareFile(
  name: string,
  file: FileParts<string | Uint8Array<ArrayBuffer>>,
): Promise<HandOver> {
  const encoder = new TextEncoder()
  // Text is kept as its bytes, which take half the room.
  const { parts, missingLetters } = await allParts(file, (part) =>
    typeof part === 'string' ? encoder.encode(part) : part,
  )
  return async () => {
    const notices = useNotices()
    if (!notices.report(await bridge.saveFile({ name, parts }))) return
    if (missingLetters.length > 0) notices.complain(describeMissingLetters(missingLetters))
    // A browser does not say whether its dialog was cancelled.
    else if (bridge.kind === 'desktop') notices.tell(`Saved ${name}.`)
  }
}

export async function preparePdf(
  { title, pages }: PrintDocument,
  options: Preparation & { readonly fillable: boolean },
): Promise<HandOver> {
  const { pdfParts } = await import('@shared/cards/pdf/write-pdf')
  return prepareFile(`${title}.pdf`, pdfParts({ title, pages: pages() }, { ...options, fonts }))
}

export async function prepareHtml(
  { title, paper, pages }: PrintDocument,
  options: Preparation,
): Promise<HandOver> {
  const { htmlParts } = await import('@shared/cards/output/html-file')
  return prepareFile(`${title}.html`, htmlParts({ title, paper, pages: pages() }, { ...options, fonts }))
}
