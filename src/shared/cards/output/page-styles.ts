// The style sheet for pages, wherever they are shown. The layout has already decided every size.
import { TEXT_STYLES, type TextStyle } from '../typesetting/text'
import type { Paper } from '../options'
import { PAGE_FONT_FAMILY } from './font-faces'

const PAGE = `
.paper {
  position: relative;
  contain: strict;
  background: #fff;
  color: #000;
  color-scheme: light;
  font: ${TEXT_STYLES.plain.size}px ${PAGE_FONT_FAMILY}, sans-serif;
  font-kerning: none;
  font-variant: tabular-nums no-contextual;
  text-rendering: geometricPrecision;
  print-color-adjust: exact;
}
.paper + .paper { break-before: page }
.paper article { position: absolute }
.paper .card-svg { display: block; overflow: visible }
.paper .words { white-space: pre }
.paper .two-way { unicode-bidi: isolate }
.paper .right-to-left { unicode-bidi: plaintext }
.paper .anchor-middle { text-anchor: middle }
.paper .anchor-end { text-anchor: end }
.paper .cut-marks { position: absolute; pointer-events: none }`

function toneRule([tone, { size, weight, colour, tracking, kerned }]: [string, TextStyle]): string {
  const declarations = [
    `fill: ${colour}`,
    `font-size: ${size}px`,
    `font-weight: ${weight}`,
    ...(tracking ? [`letter-spacing: ${tracking}em`] : []),
    ...(kerned ? ['font-kerning: normal'] : []),
  ]
  return `.paper .tone-${tone} { ${declarations.join('; ')} }`
}

export function pageStyles(paper: Paper): string {
  return [`@page { size: ${paper}; margin: 0 }`, PAGE, ...Object.entries(TEXT_STYLES).map(toneRule)].join(
    '\n',
  )
}
