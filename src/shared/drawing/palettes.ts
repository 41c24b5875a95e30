// How each look paints each tone. All of it travels in attributes, so the picture needs no style sheet.
import type { CutawayLayer, Hue } from './cutaway-layers'
import { element, type Attributes, type MarkupElement } from './markup'
import { pathOf, type InkedShapes, type ShapeTone } from './shapes'

type Look = 'screen' | 'paper' | 'thumbnail'

/** A tone that a palette lacks is left out. */
export type DrawingPalette = Readonly<Partial<Record<ShapeTone, Attributes>>>

/** The fallbacks are the light theme's, for a picture saved on its own. */
export const COLOURS = {
  armour: 'var(--armour, #52637c)',
  weapons: 'var(--weapons, #b8431f)',
  control: 'var(--control, #0f7764)',
  structure: 'var(--structure, #7c6338)',
  habitat: 'var(--habitat, #45761d)',
  fuel: 'var(--fuel, #186ba5)',
  drive: 'var(--drive, #6a45c9)',
  power: 'var(--power, #856700)',
  unknown: 'var(--warning, #855100)',
  empty: 'var(--text-faint, #566074)',
  ground: 'var(--panel, #fff)',
  text: 'var(--text, #151922)',
  accent: 'var(--accent, #2153c4)',
  onAccent: 'var(--on-accent, #fff)',
  error: 'var(--error, #b3261e)',
} as const satisfies Record<Hue, string> & Record<string, string>

function tint(percent: number): Attributes {
  return { style: `fill:color-mix(in srgb,currentColor ${percent}%,${COLOURS.ground})` }
}

const UNSTROKED = { fill: 'currentColor', stroke: 'none' }
const WHITE = { fill: '#fff' }

export const PALETTES: Readonly<Record<Look, DrawingPalette>> = {
  screen: {
    glow: { ...UNSTROKED, opacity: 0.15 },
    shell: { ...tint(5), 'stroke-opacity': 0.5 },
    rib: { ...UNSTROKED, opacity: 0.1 },
    body: tint(17),
    solid: { ...tint(40), 'stroke-width': 1 },
    plate: { ...tint(68), 'stroke-width': 1 },
    lit: { ...UNSTROKED, opacity: 0.7 },
    line: { 'stroke-width': 1, opacity: 0.9 },
    detail: { 'stroke-width': 0.9, opacity: 0.55 },
    dashed: { ...tint(6), 'stroke-width': 1, 'stroke-dasharray': '4 4', 'stroke-opacity': 0.6 },
  },
  paper: {
    shell: WHITE,
    body: WHITE,
    solid: { ...WHITE, 'stroke-width': 1 },
    plate: WHITE,
    lit: { 'stroke-width': 0.6 },
    line: { 'stroke-width': 0.8 },
    detail: { 'stroke-width': 0.5 },
    hatch: { 'stroke-width': 0.5 },
    dashed: { ...WHITE, 'stroke-width': 0.6, 'stroke-dasharray': '4 4' },
  },
  thumbnail: {
    glow: { ...UNSTROKED, opacity: 0.25 },
    shell: { ...tint(12), 'stroke-opacity': 0.6 },
    body: tint(36),
    solid: tint(62),
    plate: tint(80),
    dashed: { 'stroke-dasharray': '8 8', opacity: 0.5 },
  },
}

/** One path for each ink that the palette paints. */
export function painted(inks: readonly InkedShapes[], palette: DrawingPalette): MarkupElement[] {
  return inks.flatMap(({ tone, shapes }) =>
    palette[tone] && shapes.length ? [element('path', { ...palette[tone], d: pathOf(shapes) })] : [],
  )
}

/** One layer for each hue at each depth, with one ink for each tone. */
export function mergedLayers(layers: readonly CutawayLayer[], palette: DrawingPalette): CutawayLayer[] {
  const isAlike = (a: CutawayLayer) => (b: CutawayLayer) => a.depth === b.depth && a.hue === b.hue
  return layers
    .filter((layer) => layers.find(isAlike(layer)) === layer)
    .map((first) => {
      const all = layers.filter(isAlike(first)).flatMap(({ inks }) => inks)
      const inks = (Object.keys(palette) as ShapeTone[]).map((tone) => ({
        tone,
        shapes: all.filter((ink) => ink.tone === tone).flatMap(({ shapes }) => shapes),
      }))
      return { depth: first.depth, hue: first.hue, inks }
    })
}
