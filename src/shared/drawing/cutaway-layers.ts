// A layout as layers to paint, from the back of the picture to the front.
import type { SlotId } from '../design/slots'
import { GLYPH_FAMILIES, type Family } from '../rules/glyphs'
import { drawPiece, drawHullDetail } from './glyphs/draw-piece'
import { missingNozzle } from './glyphs/nozzles'
import { pipes, plateHatching, ribs, scoopField, screenField, shell, spinRing, wings } from './glyphs/hull'
import { hullFrame, wheels } from './glyphs/hull-frames'
import { markings, plating } from './glyphs/plating'
import type { DrawingLayout } from './layout/drawing-layout'
import type { Piece } from './layout/pieces'
import type { InkedShapes } from './shapes'

export type Hue = Family | 'unknown' | 'empty'

export interface CutawayLayer {
  /** Layers of one depth do not overlap, so a thumbnail can merge them. */
  readonly depth: 'field' | 'wing' | 'frame' | 'deck' | 'hull' | 'armour' | 'inside' | 'shares' | 'skin'
  readonly hue: Hue
  readonly slot?: SlotId
  readonly inks: readonly InkedShapes[]
}

export function hueOf(piece: Piece): Hue {
  if (piece.station === 'plate') return 'armour'
  const glyph = piece.station === 'nozzle' ? piece.engine.system.glyph : piece.glyph
  if (glyph === 'split') return 'structure'
  return glyph === 'unknown' || glyph === 'empty' ? glyph : GLYPH_FAMILIES[glyph]
}

export function cutawayLayersOf(layout: DrawingLayout, { hatched } = { hatched: false }): CutawayLayer[] {
  const { hull, pieces, details } = layout
  const layer = (depth: CutawayLayer['depth'], hue: Hue, inks: InkedShapes[]): CutawayLayer => ({
    depth,
    hue,
    inks,
  })
  const slots = (depth: CutawayLayer['depth'], ...stations: Piece['station'][]): CutawayLayer[] =>
    pieces
      .filter(({ station }) => stations.includes(station))
      .map((piece) => {
        const hatching = hatched && piece.station === 'plate' ? plateHatching(piece) : []
        return {
          depth,
          hue: hueOf(piece),
          slot: layout.closed ? undefined : piece.slot,
          inks: [...drawPiece(piece), ...hatching],
        }
      })
  return [
    layer('field', 'armour', layout.screened ? screenField(hull) : []),
    layer('wing', 'fuel', hull.scoop ? scoopField(hull) : []),
    layer('wing', 'armour', layout.winged ? wings(hull) : []),
    layer('frame', 'armour', hullFrame(hull)),
    layer('frame', 'habitat', wheels(hull)),
    ...details.map((detail) =>
      layer('deck', detail.kind === 'doors' ? 'structure' : 'armour', drawHullDetail(detail)),
    ),
    ...slots('deck', 'deck'),
    layer('hull', 'armour', [...shell(hull), ...(layout.closed ? [] : ribs(layout))]),
    layer('hull', 'empty', hull.awaitsEngine ? missingNozzle(hull.sections.rear) : []),
    layer('armour', 'habitat', hull.ring === null ? [] : spinRing(hull.ring)),
    ...slots('armour', 'plate'),
    layer('inside', 'power', pipes(layout, 'reactor')),
    layer('inside', 'fuel', pipes(layout, 'tank')),
    ...slots('inside', 'bay', 'gun', 'nozzle'),
    ...slots('shares', 'compartment'),
    layer('skin', 'armour', layout.closed ? plating(hull) : []),
    layer('skin', 'control', layout.closed ? markings(layout) : []),
  ].filter(({ inks }) => inks.length)
}
