// The cutaway for a list: no marks, and one path for all that is painted alike.
import { titleOf } from '../design/design'
import type { Figures } from '../design/figures'
import { drawingOf } from './drawing'
import { SHIP_VIEW } from './geometry'
import { drawingLayoutOf } from './layout/layout'
import { element, type MarkupElement } from './markup'
import { COLOURS, merged, painted, PALETTES } from './paint'
import { pictureSvg } from './picture'

export function thumbnailSvg(figures: Figures): MarkupElement {
  const groups = merged(drawingOf(drawingLayoutOf(figures)), PALETTES.thumbnail)
    .map(({ hue, inks }) => element('g', { color: COLOURS[hue] }, painted(inks, PALETTES.thumbnail)))
    .filter(({ children }) => children.length)
  const attributes = { 'stroke-width': 2.6, 'pointer-events': 'none' }
  return pictureSvg(`Cutaway of ${titleOf(figures.design)}`, SHIP_VIEW, attributes, groups)
}
