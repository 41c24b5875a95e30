import type { CardLayout } from './options'

/** How tightly a ship is set. */
export interface Density {
  readonly scale: number
  /** The least height for the cutaway; with 0 it is drawn only if there is room left over. */
  readonly drawing: number
  /** Tables of acceleration on a map, trips and the effects of thrust. */
  readonly reference: boolean
  /** Lines that repeat a rule. */
  readonly reminders: boolean
  /** Tracks of several rows, with what happens at the end of each. */
  readonly longTracks: boolean
  readonly arcDiagram: boolean
  /** Every slot's price and power, and the stats that play has no use for. */
  readonly fullDetail: boolean
  /** One row for all weapons of a type and size, where otherwise each group has its own. */
  readonly mergedWeapons: boolean
  readonly sureRanges: boolean
  readonly ammunitionTracks: boolean
}

const ROOMY: Density = {
  scale: 1,
  drawing: 130,
  reference: true,
  reminders: true,
  longTracks: true,
  arcDiagram: true,
  fullDetail: true,
  mergedWeapons: false,
  sureRanges: true,
  ammunitionTracks: true,
}

const SMALL: Partial<Density> = {
  drawing: 0,
  reference: false,
  reminders: false,
  longTracks: false,
  arcDiagram: false,
  fullDetail: false,
}

/** Each step keeps the savings of those before it. */
function cumulative(...steps: Partial<Density>[]): Density[] {
  let density = ROOMY
  return steps.map((step) => (density = { ...density, ...step }))
}

/** A ship takes the first that holds it. */
export const DENSITIES: Readonly<Record<CardLayout, readonly Density[]>> = {
  sheet: cumulative(
    {},
    { scale: 0.95 },
    { scale: 0.9 },
    { scale: 0.95, reference: false },
    { scale: 0.9, drawing: 110 },
    { longTracks: false },
    { scale: 0.84, reminders: false, arcDiagram: false },
    { mergedWeapons: true },
    { scale: 0.78, drawing: 0 },
    { ammunitionTracks: false },
    { scale: 0.72 },
  ),
  card: cumulative(
    { ...SMALL, drawing: 75 },
    { scale: 0.92 },
    { scale: 0.86 },
    { scale: 0.92, drawing: 0 },
    { scale: 0.85 },
    { mergedWeapons: true },
    { scale: 0.78 },
    { sureRanges: false, ammunitionTracks: false },
    { scale: 0.72 },
  ),
  mini: cumulative(
    { ...SMALL, scale: 0.86, mergedWeapons: true, sureRanges: false },
    { scale: 0.81 },
    { scale: 0.77 },
    { ammunitionTracks: false },
    { scale: 0.72 },
  ),
}

/** Below this width a card is a single column. */
export const NARROW = 520

/** For a ship that no density gets on to one sheet, and so has no call for small type. */
export const MULTI_PAGE_DENSITY: Density = { ...ROOMY, scale: 0.95, arcDiagram: false, mergedWeapons: true }
