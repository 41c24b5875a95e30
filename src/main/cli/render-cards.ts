import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import fontsCss from '@resources/fonts.css?inline'
import { htmlFileOf } from '@shared/cards/output/html-file'
import type { CardOptions } from '@shared/cards/options'
import { documentTitle, pagesOf } from '@shared/cards/pages'
import type { CardSubject } from '@shared/cards/subject'
import { titleOf } from '@shared/design/design'

/** The build puts the fonts below this file. */
function readFont(url: string): Promise<string> {
  return readFile(join(import.meta.dirname, url), 'base64')
}

function nameOf(subjects: readonly CardSubject[]): string {
  const [name = '', ...others] = new Set(subjects.map(({ fleet, ship }) => titleOf(fleet ?? ship)))
  return others.length > 0 ? 'Record cards' : name
}

export async function renderCards(
  subjects: readonly CardSubject[],
  options: CardOptions,
): Promise<{ html: string; pages: number }> {
  const pages = [...pagesOf(subjects, options)]
  const title = documentTitle(nameOf(subjects), options)
  const html = await htmlFileOf({ title, paper: options.paper, pages }, { css: fontsCss, readFont })
  return { html, pages: pages.length }
}
