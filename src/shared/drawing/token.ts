// A round token for a virtual tabletop: the ship from above, in its side's colour.
import { titleOf } from '../design/design'
import type { Figures } from '../design/figures'
import { TOKEN_SIZE, topViewOf } from './glyphs/top-view'
import { drawingLayoutOf } from './layout/drawing-layout'
import { element, type MarkupElement } from './markup'
import { painted } from './palettes'
import { pictureSvg } from './picture'

const RADIUS = TOKEN_SIZE / 2
/** A token lies on somebody else's map, so it takes nothing from the theme. */
const SPACE = '#11141b'

export function tokenSvg(figures: Figures, colour: string): MarkupElement {
  const disc = { cx: RADIUS, cy: RADIUS, r: RADIUS - 3, fill: SPACE, stroke: colour, 'stroke-width': 6 }
  const paths = painted(topViewOf(drawingLayoutOf(figures)), {
    glow: { fill: '#9fd0ff', stroke: 'none', opacity: 0.7 },
    shell: { fill: '#8794a9' },
    body: { fill: '#dbe1eb' },
    solid: { fill: colour, 'stroke-width': 0.9 },
    plate: { fill: '#aab5c6', 'stroke-width': 0.6 },
    lit: { fill: colour, stroke: 'none' },
  })
  return pictureSvg(
    `${titleOf(figures.design)}, from above`,
    `0 0 ${TOKEN_SIZE} ${TOKEN_SIZE}`,
    { stroke: SPACE, 'stroke-width': 1.2 },
    [element('circle', disc), ...paths],
  )
}
