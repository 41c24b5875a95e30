import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import CardPage from '@renderer/cards/CardPage.vue'
import type { CardOptions } from '@shared/cards/options'
import { documentTitle, pagesOf } from '@shared/cards/pages'
import { standaloneHtml } from '@renderer/cards/standalone'
import type { CardSubject } from '@shared/cards/subject'
import { titleOf } from '@shared/design/design'
import { createSSRApp, h } from 'vue'
import { renderToString } from 'vue/server-renderer'

function nameOf(subjects: readonly CardSubject[]): string {
  const [name = '', ...others] = new Set(subjects.map(({ fleet, ship }) => titleOf(fleet ?? ship)))
  return others.length > 0 ? 'Record cards' : name
}

export async function renderCards(
  subjects: readonly CardSubject[],
  options: CardOptions,
): Promise<{ html: string; pages: number }> {
  const pages = [...pagesOf(subjects, options)]
  const html = await standaloneHtml({
    title: documentTitle(nameOf(subjects), options),
    paper: options.paper,
    body: await renderToString(createSSRApp(() => pages.map((page) => h(CardPage, { page })))),
    // The build puts the fonts below this file.
    readFont: (url) => readFile(join(import.meta.dirname, url), 'base64'),
  })
  return { html, pages: pages.length }
}
