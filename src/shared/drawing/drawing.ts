// A layout as elements to paint, from the back of the picture to the front.
import type { SlotId } from '../design/slots'
import { GLYPH_FAMILIES, type Family } from '../rules/system'
import { drawPiece, drawTrim } from './glyphs'
import { missingNozzle } from './glyphs/engines'
import { pipes, plateHatching, ribs, scoopField, screenField, shell, spinRing, wings } from './glyphs/hull'
import type { DrawingLayout } from './layout/layout'
import type { Piece } from './layout/pieces'
import type { InkedShapes } from './shapes'

export type Hue = Family | 'unknown' | 'empty'

export interface Element {
  /** Elements of one depth do not overlap, so a thumbnail can merge them. */
  readonly depth: 'field' | 'wing' | 'deck' | 'hull' | 'armour' | 'inside'
  readonly hue: Hue
  readonly slot?: SlotId
  readonly inks: readonly InkedShapes[]
}

export function hueOf(piece: Piece): Hue {
  if (piece.station === 'plate') return 'armour'
  const glyph = piece.station === 'nozzle' ? piece.engine.system.glyph : piece.glyph
  return glyph === 'unknown' || glyph === 'empty' ? glyph : GLYPH_FAMILIES[glyph]
}

export function drawingOf(layout: DrawingLayout, { hatched } = { hatched: false }): Element[] {
  const { hull, pieces, trims } = layout
  const element = (depth: Element['depth'], hue: Hue, inks: InkedShapes[]): Element => ({ depth, hue, inks })
  const slots = (depth: Element['depth'], ...stations: Piece['station'][]): Element[] =>
    pieces
      .filter(({ station }) => stations.includes(station))
      .map((piece) => {
        const hatching = hatched && piece.station === 'plate' ? plateHatching(piece) : []
        return { depth, hue: hueOf(piece), slot: piece.slot, inks: [...drawPiece(piece), ...hatching] }
      })
  return [
    element('field', 'armour', layout.screened ? screenField(hull) : []),
    element('wing', 'fuel', hull.scoop ? scoopField(hull) : []),
    element('wing', 'armour', layout.winged ? wings(hull) : []),
    ...trims.map((trim) => element('deck', trim.kind === 'doors' ? 'structure' : 'armour', drawTrim(trim))),
    ...slots('deck', 'deck'),
    element('hull', 'armour', [...shell(hull), ...ribs(layout)]),
    element('hull', 'empty', hull.awaitsEngine ? missingNozzle(hull.sections.rear) : []),
    element('armour', 'habitat', hull.ring === null ? [] : spinRing(hull.ring)),
    ...slots('armour', 'plate'),
    element('inside', 'power', pipes(layout, 'reactor')),
    element('inside', 'fuel', pipes(layout, 'tank')),
    ...slots('inside', 'bay', 'gun', 'nozzle'),
  ].filter(({ inks }) => inks.length)
}
