// Pictures and pages as a tree of plain data, and the only code that turns such a tree into text.

export type Attributes = Readonly<Record<string, string | number | undefined>>

/** An SVG or HTML element. A string among its children is always text, never markup. */
export interface MarkupElement {
  readonly tag: string
  /** One that is undefined is left out. */
  readonly attributes: Attributes
  readonly children: readonly (MarkupElement | string)[]
}

export function element(
  tag: string,
  attributes: Attributes,
  children: MarkupElement['children'] = [],
): MarkupElement {
  return { tag, attributes, children }
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character)
}

/** Escapes all text and every attribute's value. The names of tags and attributes must not come from a user. */
export function writeMarkup(nodes: MarkupElement['children']): string {
  return nodes.map((node) => (typeof node === 'string' ? escaped(node) : writeElement(node))).join('')
}

function writeElement({ tag, attributes, children }: MarkupElement): string {
  let opening = tag
  for (const name in attributes) {
    const value = attributes[name]
    if (value !== undefined) opening += ` ${name}="${typeof value === 'string' ? escaped(value) : value}"`
  }
  return `<${opening}>${writeMarkup(children)}</${tag}>`
}
