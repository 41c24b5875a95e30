// The SVG of a picture's cell. Like cells give the very same tree, which a PDF then holds only once.
import type { Figures } from '../../design/figures'
import { cutawayOf, cutawaySvg } from '../../drawing/cutaway'
import type { MarkupElement } from '../../drawing/markup'
import { silhouetteSvg } from '../../drawing/silhouette'
import { systemIconSvg } from '../../drawing/system-icon'
import { paperTokenSvg } from '../../drawing/token'
import { BoundedCache } from '../bounded-cache'
import { arcDiagramSvg } from './arc-diagram'
import type { PlacedPicture } from './place-card'

/** A map comes ready drawn. */
type CellToDraw = Exclude<PlacedPicture['cell'], { kind: 'map' }>

const REMEMBERED_DESIGNS = 32
const REMEMBERED_PICTURES = 256

const cutaways = new BoundedCache<Figures, ReturnType<typeof cutawayOf>>(REMEMBERED_DESIGNS)
const designNumbers = new WeakMap<Figures, number>()
const pictures = new BoundedCache<string, MarkupElement>(REMEMBERED_PICTURES)
let designsSeen = 0

function keyOf(cell: CellToDraw): string {
  if (!('figures' in cell)) return JSON.stringify(cell)
  if (!designNumbers.has(cell.figures)) designNumbers.set(cell.figures, designsSeen++)
  return JSON.stringify({ ...cell, figures: designNumbers.get(cell.figures) })
}

function draw(cell: CellToDraw): MarkupElement {
  switch (cell.kind) {
    case 'icon':
      return systemIconSvg(cell.glyph, cell.height)
    case 'arcs':
      return arcDiagramSvg(cell)
    case 'cutaway': {
      const { figures, damage } = cell
      return cutawaySvg(cutaways.get(figures) ?? cutaways.add(figures, cutawayOf(figures, 'paper')), {
        damage,
      })
    }
    case 'silhouette':
      return silhouetteSvg(cell.figures)
    case 'token':
      return paperTokenSvg(cell.figures, cell.colour)
  }
}

export function pictureIn(cell: PlacedPicture['cell']): MarkupElement {
  if (cell.kind === 'map') return cell.svg
  const key = keyOf(cell)
  return pictures.get(key) ?? pictures.add(key, draw(cell))
}
