import type { CardLayout } from '../options'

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
  readonly ledger: boolean
  /** One row for all weapons of a type and size, where otherwise each group has its own. */
  readonly gathered: boolean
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
  ledger: true,
  gathered: false,
  sureRanges: true,
  ammunitionTracks: true,
}

const SMALL: Partial<Density> = {
  drawing: 0,
  reference: false,
  reminders: false,
  longTracks: false,
  arcDiagram: false,
  ledger: false,
}

/** Each step keeps the savings of those before it. */
function ladder(...steps: Partial<Density>[]): Density[] {
  let density = ROOMY
  return steps.map((step) => (density = { ...density, ...step }))
}

/** A ship takes the first that holds it. */
export const DENSITIES: Readonly<Record<CardLayout, readonly Density[]>> = {
  sheet: ladder(
    {},
    { scale: 0.95 },
    { scale: 0.9 },
    { scale: 0.95, reference: false },
    { scale: 0.9, drawing: 110 },
    { longTracks: false },
    { scale: 0.84, reminders: false, arcDiagram: false },
    { gathered: true },
    { scale: 0.78, drawing: 0 },
    { ammunitionTracks: false },
    { scale: 0.72 },
  ),
  card: ladder(
    { ...SMALL, drawing: 75 },
    { scale: 0.92 },
    { scale: 0.86 },
    { scale: 0.92, drawing: 0 },
    { scale: 0.85 },
    { gathered: true },
    { scale: 0.78 },
    { sureRanges: false, ammunitionTracks: false },
    { scale: 0.72 },
  ),
  mini: ladder(
    { ...SMALL, scale: 0.86, gathered: true, sureRanges: false },
    { scale: 0.81 },
    { scale: 0.77 },
    { ammunitionTracks: false },
    { scale: 0.72 },
  ),
}

/** Below this width a face is a single column. */
export const NARROW = 520

/** For a ship that no density gets on to one sheet, and so has no call for small type. */
export const RUNNING_ON: Density = { ...ROOMY, scale: 0.95, arcDiagram: false, gathered: true }
