// What a ship may keep besides her condition: a log and a cargo manifest.
import { sum } from '../figure'
import { formatDollars } from '../words'

export const MOST_LOG_ENTRIES = 2000
export const MOST_CARGO_ITEMS = 200
export const PAPERS_LIMITS = { date: 40, entry: 2000 } as const

export interface ShipLogEntry {
  /** The day on which it was written, as 2027-01-31, or whatever a player has typed for the game's own date. */
  readonly date: string
  readonly text: string
  /** In dollars: what it cost, or as a negative amount what it brought in. */
  readonly paid?: number
  /** The id of the battle that it tells of, which writes no second line. */
  readonly battle?: string
}

export interface CargoItem {
  readonly name: string
  readonly tons: number
}

interface Papers {
  readonly log?: readonly ShipLogEntry[]
  readonly manifest?: readonly CargoItem[]
}

export function hasPapers({ log, manifest }: Papers): boolean {
  return Boolean(log?.length || manifest?.length)
}

/** In tons. */
export function cargoLoadOf({ manifest = [] }: Papers): number {
  return sum(manifest.map(({ tons }) => tons))
}

/** "+$40,000" for what came in, "−$2,500" for what went out, or nothing. */
export function describeMoneyIn({ paid }: ShipLogEntry): string {
  return paid ? `${paid < 0 ? '+' : ''}${formatDollars(-paid)}` : ''
}
