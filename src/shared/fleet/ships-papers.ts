// What a ship may keep besides her condition: a log and a cargo manifest.
import { sum } from '../figure'
import { hashOf } from '../hash'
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
  /** A repair, refuelling, rearming or refit wrote it. */
  readonly isWork?: boolean
  /** Once it has been corrected, it keeps the id that its first wording gave it. */
  readonly id?: string
  readonly corrections?: number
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

/** Each line under an id that it has in every copy of the ship. Lines that read alike are numbered. */
export function linesById({ log = [] }: Papers): Map<string, ShipLogEntry> {
  const lines = new Map<string, ShipLogEntry>()
  const counts = new Map<string, number>()
  for (const line of log) {
    const first = line.id ?? hashOf(line.battle ?? [line.date, line.text, line.paid])
    let [id, count] = [first, counts.get(first) ?? 1]
    while (lines.has(id)) id = hashOf([first, ++count])
    counts.set(first, count)
    lines.set(id, line)
  }
  return lines
}

/** In tons. */
export function cargoLoadOf({ manifest = [] }: Papers): number {
  return sum(manifest.map(({ tons }) => tons))
}

/** "+$40,000" for what came in, "−$2,500" for what went out, or nothing. */
export function describeMoneyIn({ paid }: ShipLogEntry): string {
  return paid ? `${paid < 0 ? '+' : ''}${formatDollars(-paid)}` : ''
}
