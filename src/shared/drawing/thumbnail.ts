// The cutaway for a list: no marks, and one path for all that is painted alike.
import { titleOf } from '../design/design'
import type { Figures } from '../design/figures'
import { cutawayLayersOf } from './cutaway-layers'
import { SHIP_VIEW } from './geometry'
import { drawingLayoutOf } from './layout/drawing-layout'
import { element, type MarkupElement } from './markup'
import { COLOURS, mergedLayers, painted, PALETTES } from './palettes'
import { pictureSvg } from './picture'

export function thumbnailSvg(figures: Figures): MarkupElement {
  const groups = mergedLayers(cutawayLayersOf(drawingLayoutOf(figures)), PALETTES.thumbnail)
    .map(({ hue, inks }) => element('g', { color: COLOURS[hue] }, painted(inks, PALETTES.thumbnail)))
    .filter(({ children }) => children.length)
  const attributes = { 'stroke-width': 2.6, 'pointer-events': 'none' }
  return pictureSvg(`Cutaway of ${titleOf(figures.design)}`, SHIP_VIEW, attributes, groups)
}
