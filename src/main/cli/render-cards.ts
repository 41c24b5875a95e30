import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import css from '@resources/fonts.css?inline'
import type { CardOptions, Paper } from '@shared/cards/options'
import type { FileParts, PagesToWrite, Written } from '@shared/cards/output/file-writing'
import type { FontSource } from '@shared/cards/output/font-faces'
import { htmlParts } from '@shared/cards/output/html-file'
import { documentTitle, pagesOf } from '@shared/cards/pages'
import { pdfParts } from '@shared/cards/pdf/write-pdf'
import type { CardSubject } from '@shared/cards/subject'
import { titleOf } from '@shared/design/design'
import { required } from '@shared/required'
import { RENDERER_FOLDER } from '../paths'
import { writeOutput } from './output'
import { progressLine } from './progress-line'

export interface Printout extends PagesToWrite {
  readonly paper: Paper
  readonly subjects: readonly CardSubject[]
}

export interface CardFile {
  readonly output: string
  readonly isPdf: boolean
  readonly fillable: boolean
}

/** The package holds each font once, among the window's files. */
const fonts: FontSource = { css, readFont: (url) => readFile(join(RENDERER_FOLDER, 'assets', basename(url))) }

function nameOf(subjects: readonly CardSubject[]): string {
  const [name = '', ...others] = new Set(subjects.map(({ fleet, ship }) => titleOf(fleet ?? ship)))
  return others.length > 0 ? 'Record cards' : name
}

export function printoutOfShips(subjects: readonly CardSubject[], options: CardOptions): Printout {
  const title = documentTitle(nameOf(subjects), options)
  return { title, paper: options.paper, pages: pagesOf(subjects, options), subjects }
}

export async function renderCards(
  printout: Printout,
  { output, isPdf, fillable }: CardFile,
): Promise<Written> {
  const progress = progressLine(printout.subjects.length)
  let written: Written | undefined
  await writeOutput(output, async function* (signal) {
    const writing = { fonts, signal, onProgress: ({ ships }: { ships: number }) => progress.show(ships) }
    const parts: FileParts<string | Uint8Array> = isPdf
      ? pdfParts(printout, { ...writing, fillable })
      : htmlParts(printout, writing)
    try {
      written = yield* parts
    } finally {
      progress.clear()
    }
  })
  return required(written)
}
