import { pageHtml } from '@shared/cards/output/page-html'
import type { Page } from '@shared/cards/pages'
import { writeMarkup } from '@shared/drawing/markup'
import { h, type VNode } from 'vue'

/** The very markup that a saved file holds. A page is never patched, so Vue need not know its thousand nodes. */
export function PreviewPage({ make }: { make: (() => Page) | undefined }): VNode | undefined {
  if (!make) return undefined
  const { tag, attributes, children } = pageHtml(make())
  return h(tag, { ...attributes, innerHTML: writeMarkup(children) })
}

PreviewPage.props = ['make']
