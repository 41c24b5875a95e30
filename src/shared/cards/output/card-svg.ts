// A card as SVG. Its text is one element, as a browser takes longer to print a box for every cell.
import type { Figures } from '../../design/figures'
import { cutawayOf, cutawaySvg } from '../../drawing/cutaway'
import { element, type MarkupElement } from '../../drawing/markup'
import { silhouetteSvg } from '../../drawing/silhouette'
import { systemIconSvg } from '../../drawing/system-icon'
import { memoised } from '../../memo'
import type { Card } from '../layout/card'
import type { CellOf } from '../typesetting/rows'
import { arcDiagramSvg } from './arc-diagram'
import { placeCard, type PlacedPicture, type PlacedLine } from './place-card'
import { INKS, round, type Stroke } from './strokes'

/** The space that ends each line, for whoever copies the text, must not push it off its margin. */
const SPACE_WIDTH = 2.6

/** Sister ships in the same condition share one drawing. */
const paperCutaway = memoised((figures: Figures, damage: CellOf<'cutaway'>['damage']) =>
  cutawaySvg(cutawayOf(figures, 'paper'), { damage }),
)

function lineSvg({ line, x, y, anchor }: PlacedLine): MarkupElement[] {
  const start = { x: anchor === 'end' ? round(x + SPACE_WIDTH) : x, y }
  return line.map(({ tone, text }, index) => {
    const style = anchor === 'start' ? `tone-${tone}` : `tone-${tone} anchor-${anchor}`
    // A direction mark in a name would turn round all the text that follows it.
    const words = `${text.replace(/\p{Bidi_Control}/gu, '')} `
    return element('tspan', { class: style, ...(index === 0 && start) }, [words])
  })
}

function strokesSvg(strokes: readonly Stroke[]): MarkupElement[] {
  return Object.entries(INKS).flatMap(([ink, paint]) => {
    const d = strokes.reduce((path, [its, part]) => (its === ink ? path + part : path), '')
    return d ? element('path', { ...paint, d }) : []
  })
}

function pictureIn(cell: PlacedPicture['cell']): MarkupElement {
  switch (cell.kind) {
    case 'icon':
      return systemIconSvg(cell.glyph, cell.height)
    case 'arcs':
      return arcDiagramSvg(cell)
    case 'cutaway':
      return paperCutaway(cell.figures, cell.damage)
    case 'silhouette':
      return silhouetteSvg(cell.figures)
  }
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
