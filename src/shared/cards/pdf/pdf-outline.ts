// The list of squadrons and ships that a viewer shows beside the pages.
import type { OutlineItem } from './pdf-file'

export class PdfOutline {
  readonly #item: OutlineItem
  readonly #children = new Map<string, PdfOutline>()

  constructor(item: OutlineItem) {
    this.#item = item
  }

  /** Lists the current page. The last title is always a new entry, since two ships may have one name. */
  add([title, ...rest]: readonly string[]): void {
    if (title === undefined) return
    const known = rest.length > 0 ? this.#children.get(title) : undefined
    const child = known ?? new PdfOutline(this.#item.addItem(title, { expanded: true, fit: true }))
    if (rest.length > 0) this.#children.set(title, child)
    child.add(rest)
  }
}
