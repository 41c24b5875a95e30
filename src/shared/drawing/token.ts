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

/** Room above the token for the arrow. */
const ARROW = 30

/** For a counter: in outline, under an arrow that shows its facing. It names nothing, so it can stand for a contact. */
export function paperTokenSvg(figures: Figures, colour: string): MarkupElement {
  const [white, coloured] = [{ fill: '#fff' }, { fill: colour }]
  const paths = painted(topViewOf(drawingLayoutOf(figures)), {
    shell: white,
    body: white,
    solid: coloured,
    plate: white,
  })
  return pictureSvg(
    'A ship from above',
    `0 ${-ARROW} ${TOKEN_SIZE} ${TOKEN_SIZE + ARROW}`,
    { stroke: '#000', 'stroke-width': 2 },
    [
      element('circle', { cx: RADIUS, cy: RADIUS, r: RADIUS - 4, stroke: colour, 'stroke-width': 8 }),
      element('path', { d: `M${RADIUS} ${-ARROW}l26 ${ARROW + 4}h-52z`, fill: '#000', stroke: 'none' }),
      ...paths,
    ],
  )
}
