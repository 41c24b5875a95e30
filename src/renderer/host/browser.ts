import type { Bridge, FileToSave, OpenedFile, Saved } from '@shared/bridge'
import { safeFileName } from '@shared/file-name'
import { fileText } from '@shared/file-text'
import { failure, success } from '@shared/result'

const DOWNLOAD_LIFETIME_MS = 60_000

/** A browser never says how a download or a print dialog ended, so here "saved" means handed over. */
export const browserBridge: Bridge = {
  kind: 'browser',
  openFiles: async () => Promise.all((await chooseFiles()).map(readFile)),
  saveFile,
  print,
  onClosing,
  // A tab has no native menu, and the system hands it no files.
  onCommand: () => undefined,
  onFilesOpened: () => undefined,
}

function chooseFiles(): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true })
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(Array.from(input.files ?? [])))
    input.addEventListener('cancel', () => resolve([]))
    input.click()
  })
}

/** Reads a file that was chosen or dropped, with the checks that every host makes. */
export async function readFile(file: File): Promise<OpenedFile> {
  const text = await fileText(file.name, file.size, (length) => file.slice(0, length).arrayBuffer()).catch(
    () => failure('unreadable-file', `${file.name} could not be read.`),
  )
  return { name: file.name, text }
}

async function saveFile(file: FileToSave): Promise<Saved> {
  const content = 'text' in file ? [file.text] : [...file.parts]
  const href = URL.createObjectURL(new Blob(content, { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: safeFileName(file.name) }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS)
  return success('saved')
}

function print(): Promise<Saved> {
  return new Promise((resolve) => {
    window.addEventListener('afterprint', () => resolve(success('saved')), { once: true })
    window.print()
  })
}

/** A browser wants its answer at once, and asks the user if anything is still to be written. */
function onClosing(finishSaving: () => Promise<boolean>, isStored: () => boolean): void {
  window.addEventListener('beforeunload', (event) => {
    void finishSaving()
    if (!isStored()) event.preventDefault()
  })
}
