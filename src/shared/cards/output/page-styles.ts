// The style sheet for pages, wherever they are shown. The layout has already decided every size.
import { TEXT_STYLES, type TextStyle } from '../typesetting/text'
import type { Paper } from '../options'

const PAGE = `
.paper {
  position: relative;
  contain: strict;
  background: #fff;
  color: #000;
  color-scheme: light;
  font: ${TEXT_STYLES.plain.size}px Inter, 'Noto Sans JP', sans-serif;
  text-rendering: geometricPrecision;
  print-color-adjust: exact;
}
.paper + .paper { break-before: page }
.paper article { position: absolute }
.paper .card-svg { display: block; overflow: visible }
.paper .words { white-space: pre }
.paper .anchor-middle { text-anchor: middle }
.paper .anchor-end { text-anchor: end }
.paper .cut-marks { position: absolute; pointer-events: none }`

function toneRule([tone, { size, weight, colour, tracking }]: [string, TextStyle]): string {
  const declarations = [
    `fill: ${colour}`,
    `font-size: ${size}px`,
    `font-weight: ${weight}`,
    ...(tracking ? [`letter-spacing: ${tracking}em`] : []),
  ]
  return `.paper .tone-${tone} { ${declarations.join('; ')} }`
}

export function pageStyles(paper: Paper): string {
  return [`@page { size: ${paper}; margin: 0 }`, PAGE, ...Object.entries(TEXT_STYLES).map(toneRule)].join(
    '\n',
  )
}
