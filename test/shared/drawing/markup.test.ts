import { element, writeMarkup } from '@shared/drawing/markup'
import fc from 'fast-check'
import { expect, test } from 'vitest'

test('elements nest, and an undefined attribute is left out', () => {
  const tree = element('g', { opacity: 0, color: undefined }, [element('text', { x: 1.5 }, ['Kestrel'])])

  expect(writeMarkup([tree])).toBe('<g opacity="0"><text x="1.5">Kestrel</text></g>')
})

test('text and attribute values are escaped, even what looks escaped already', () => {
  const name = '"><b>&amp;'
  const written = '&quot;&gt;&lt;b&gt;&amp;amp;'

  expect(writeMarkup([element('text', { 'aria-label': name }, [name])])).toBe(
    `<text aria-label="${written}">${written}</text>`,
  )
})

test('no text can end its attribute or add an element', () => {
  const anyText = fc.string({ unit: fc.constantFrom(...'<>"\'&/= a\n') })

  fc.assert(
    fc.property(anyText, (text) => {
      expect(writeMarkup([element('g', { id: text }, [text])])).toMatch(/^<g id="([^<>"]*)">\1<\/g>$/)
    }),
  )
})
