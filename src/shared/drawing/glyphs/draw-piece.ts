// Every glyph's drawing. A glyph added to the rules without one here does not compile.
import { mirrored, type Box } from '../geometry'
import type { BayGlyph, DeckGlyph } from '../layout/section-contents'
import type { Bay, DeckPlace, DeckEquipment, Piece, HullDetail } from '../layout/pieces'
import { ink, moved, type InkedShapes } from '../shapes'
import { nozzle } from './nozzles'
import { DECK_EQUIPMENT } from './deck-equipment'
import { footing, plate } from './hull'
import { ROOMS } from './rooms'
import { HULL_DETAILS } from './hull-details'
import { MACHINES } from './machines'
import { batteryOnDeck, gunOnKeel } from './weapons'

const IN_A_BAY: Readonly<Record<BayGlyph, (bay: Bay) => InkedShapes[]>> = { ...ROOMS, ...MACHINES }
const ON_DECK: Readonly<Record<DeckGlyph, (box: Box, equipment: DeckEquipment) => InkedShapes[]>> = {
  ...DECK_EQUIPMENT,
  battery: (box, equipment) => batteryOnDeck({ ...equipment, box }),
}
const RAIL = 3

function onItsSide({ below }: DeckPlace, inks: InkedShapes[]): InkedShapes[] {
  return below ? moved(inks, mirrored) : inks
}

export function drawPiece(piece: Piece): InkedShapes[] {
  switch (piece.station) {
    case 'bay':
      return IN_A_BAY[piece.glyph](piece)
    case 'deck': {
      const box = { ...piece.box, h: piece.box.h - RAIL }
      return onItsSide(piece, [ink('body', footing(piece, RAIL)), ...ON_DECK[piece.glyph](box, piece)])
    }
    case 'gun':
      return gunOnKeel(piece)
    case 'nozzle':
      return nozzle(piece)
    case 'plate':
      return plate(piece)
  }
}

export function drawHullDetail(detail: HullDetail): InkedShapes[] {
  return onItsSide(detail, [ink('shell', footing(detail, 0)), ...HULL_DETAILS[detail.kind](detail.box)])
}
