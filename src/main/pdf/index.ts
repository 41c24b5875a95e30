import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { failure, success, type Result } from '@shared/result'
import { findElectron } from '../launcher/electron-binary'
import { runProgram } from '../launcher/run-program'
import { PRINTER_SCRIPT } from '../paths'
import { QUIET_FLAGS, sandboxFlags } from './browser-flags'
import { findBrowser } from './find-browser'

const PRINT_TIMEOUT_MS = 5 * 60_000
/** Chromium puts a socket below its temporary folder, and will not start if that path is too long. */
const LONGEST_SOCKET_FOLDER = 60
const PRINT_FLAGS = ['--headless', '--disable-gpu', '--no-pdf-header-footer', '--disable-pdf-tagging']
/** The command-line printer has no switch for backgrounds. */
const PRINT_BACKGROUNDS = '<style>:root { print-color-adjust: exact }</style>'
const ADVICE = 'Set FLEETWRIGHT_BROWSER to a Chromium, Chrome or Edge, or write a .html file and print that.'

/** A browser that runs out of disk leaves part of a PDF, and may still report success. */
function isWholePdf(bytes: Buffer): boolean {
  return bytes.subarray(-16).includes('%%EOF')
}

/** Prints a self-contained page at the paper size that its CSS names. */
export async function htmlToPdf(html: string, signal?: AbortSignal): Promise<Result<Uint8Array>> {
  const browser = findBrowser()
  const program = browser ?? findElectron()
  if (!program) return failure('no-browser', `Making a PDF needs a browser, and none was found. ${ADVICE}`)

  const folder = await mkdtemp(join(tmpdir(), 'fleetwright-'))
  try {
    const [page, pdf] = [join(folder, 'page.html'), join(folder, 'page.pdf')]
    // The byte-order mark settles the encoding, whatever the page declares.
    await writeFile(page, `\uFEFF${html}${PRINT_BACKGROUNDS}`)
    const args = [
      ...(browser ? PRINT_FLAGS : [PRINTER_SCRIPT]),
      ...QUIET_FLAGS,
      ...sandboxFlags(),
      `--user-data-dir=${join(folder, 'profile')}`,
      `--print-to-pdf=${pdf}`,
      pathToFileURL(page).href,
    ]
    // A browser that is stopped leaves its own temporary files, so they go where they will be removed.
    const env = folder.length <= LONGEST_SOCKET_FOLDER ? { TMPDIR: folder } : {}
    const run = await runProgram(program, args, { timeoutMs: PRINT_TIMEOUT_MS, signal, env })
    const bytes = await readFile(pdf).catch(() => undefined)
    if (run.ok && bytes && isWholePdf(bytes)) return success(bytes)
    return failure('print-failed', `${program} made no PDF${run.ok ? '' : ` (${run.message})`}. ${ADVICE}`)
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
