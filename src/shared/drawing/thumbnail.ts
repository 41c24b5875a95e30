// The cutaway for a list: no marks, a size that follows the ship's, and one path for all that is painted alike.
import { titleOf } from '../design/design'
import type { Figures } from '../design/figures'
import { cutawayLayersOf } from './cutaway-layers'
import { drawingLayoutOf } from './layout/drawing-layout'
import { element, type MarkupElement } from './markup'
import { COLOURS, mergedLayers, painted, PALETTES } from './palettes'
import { pictureSvg } from './picture'
import { listScaleOf, shipViewAt } from './list-scale'

export function thumbnailSvg(figures: Figures): MarkupElement {
  const groups = mergedLayers(cutawayLayersOf(drawingLayoutOf(figures)), PALETTES.thumbnail)
    .map(({ hue, inks }) => element('g', { color: COLOURS[hue] }, painted(inks, PALETTES.thumbnail)))
    .filter(({ children }) => children.length)
  const scale = listScaleOf(figures.design.sm)
  const attributes = { 'stroke-width': Number((2.6 / Math.sqrt(scale)).toFixed(1)), 'pointer-events': 'none' }
  return pictureSvg(`Cutaway of ${titleOf(figures.design)}`, shipViewAt(scale), attributes, groups)
}
