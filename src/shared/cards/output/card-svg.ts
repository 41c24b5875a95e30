// A card as SVG. Its text is one element, as a browser takes longer to print a box for every cell.
import { element, type MarkupElement } from '../../drawing/markup'
import type { Card } from '../layout/card'
import { hasRightToLeft, isRightToLeft, printable } from '../typesetting/letters'
import { widthOf, type Span } from '../typesetting/text'
import { pictureIn } from './pictures'
import { BEFORE_ANCHOR, placeCard, type PlacedLine } from './place-card'
import { round, strokesSvg } from './strokes'

/** Right-to-left text must not draw its neighbours into its own order. */
function wordsSvg({ text }: Span): MarkupElement['children'] {
  const words = printable(text)
  if (!hasRightToLeft(words)) return [`${words} `]
  return [element('tspan', { class: isRightToLeft(words) ? 'right-to-left' : 'two-way' }, [words]), ' ']
}

function lineSvg({ line, x, y, anchor }: PlacedLine): MarkupElement[] {
  // The space that ends each line, for whoever copies the text, must not push it off its anchor.
  const space = widthOf(line.slice(-1).map(({ tone }) => ({ tone, text: ' ' })))
  const start = { x: round(x + BEFORE_ANCHOR[anchor] * space), y }
  return line.map((span, index) => {
    const style = anchor === 'start' ? `tone-${span.tone}` : `tone-${span.tone} anchor-${anchor}`
    return element('tspan', { class: style, ...(index === 0 && start) }, wordsSvg(span))
  })
}

export function cardSvg(card: Card): MarkupElement {
  const { lines, strokes, pictures } = placeCard(card)
  const { width, height, scale } = card
  const size = {
    width: round(width * scale),
    height: round(height * scale),
    viewBox: `0 0 ${width} ${height}`,
  }
  return element('svg', { class: 'card-svg', ...size }, [
    ...strokesSvg(strokes),
    element('text', { class: 'words' }, lines.flatMap(lineSvg)),
    ...pictures.map(({ cell, x, y }) =>
      element('svg', { x, y, width: cell.width, height: cell.height }, [pictureIn(cell)]),
    ),
  ])
}
