// What a ship may keep besides her condition: a log and a cargo manifest.
export const MOST_LOG_ENTRIES = 2000
export const MOST_CARGO_ITEMS = 200
export const PAPERS_LIMITS = { date: 40, entry: 2000 } as const

export interface ShipLogEntry {
  /** The day on which it was written, as 2027-01-31, or whatever a player has typed for the game's own date. */
  readonly date: string
  readonly text: string
  /** In dollars: what it cost, or as a negative amount what it brought in. */
  readonly paid?: number
}

export interface CargoItem {
  readonly name: string
  readonly tons: number
}
