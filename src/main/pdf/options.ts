import type { PrintToPDFOptions } from 'electron'

/** Electron's defaults are Letter paper and no backgrounds. */
export const PDF_OPTIONS: PrintToPDFOptions = { preferCSSPageSize: true, printBackground: true }
