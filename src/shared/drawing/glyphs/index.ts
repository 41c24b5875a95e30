// Every glyph's drawing. A glyph added to the rules without one here does not compile.
import { mirrored, type Box } from '../geometry'
import type { BayGlyph, DeckGlyph } from '../layout/items'
import type { Bay, Berth, Fixture, Piece, Trim } from '../layout/pieces'
import { ink, moved, type InkedShapes } from '../shapes'
import { nozzle } from './engines'
import { FIXTURES } from './fixtures'
import { footing, plate } from './hull'
import { ROOMS } from './rooms'
import { TRIMS } from './trims'
import { VESSELS } from './vessels'
import { batteryOnDeck, gunOnKeel } from './weapons'

const IN_A_BAY: Readonly<Record<BayGlyph, (bay: Bay) => InkedShapes[]>> = { ...ROOMS, ...VESSELS }
const ON_DECK: Readonly<Record<DeckGlyph, (box: Box, fixture: Fixture) => InkedShapes[]>> = {
  ...FIXTURES,
  battery: (box, fixture) => batteryOnDeck({ ...fixture, box }),
}
const RAIL = 3

function berthed({ below }: Berth, inks: InkedShapes[]): InkedShapes[] {
  return below ? moved(inks, mirrored) : inks
}

export function drawPiece(piece: Piece): InkedShapes[] {
  switch (piece.station) {
    case 'bay':
      return IN_A_BAY[piece.glyph](piece)
    case 'deck': {
      const box = { ...piece.box, h: piece.box.h - RAIL }
      return berthed(piece, [ink('body', footing(piece, RAIL)), ...ON_DECK[piece.glyph](box, piece)])
    }
    case 'gun':
      return gunOnKeel(piece)
    case 'nozzle':
      return nozzle(piece)
    case 'plate':
      return plate(piece)
  }
}

export function drawTrim(trim: Trim): InkedShapes[] {
  return berthed(trim, [ink('shell', footing(trim, 0)), ...TRIMS[trim.kind](trim.box)])
}
