// One log from two copies of a ship, each of which may have added, corrected and removed lines.
import { dequal } from 'dequal/lite'
import { sum } from '../figure'
import type { Ship } from './fleet'
import { linesById, MOST_LOG_ENTRIES, type ShipLogEntry } from './ships-papers'

/** Work that only my copy has had is undone by taking the file's ship, so its line goes and its price is not paid. */
export function withMyLines(theirs: Ship, mine: Ship): Ship {
  const [myLines, theirLines] = [linesById(mine), linesById(theirs)]
  const [removedByMe, removedByThem] = [new Set(mine.removedLines), new Set(theirs.removedLines)]
  const kept = [...myLines].flatMap(([id, line]): [string, ShipLogEntry][] => {
    const other = theirLines.get(id)
    if (!other) return line.isWork || removedByThem.has(id) ? [] : [[id, line]]
    return [[id, (line.corrections ?? 0) > (other.corrections ?? 0) ? line : other]]
  })
  const added = [...theirLines].filter(([id]) => !myLines.has(id) && !removedByMe.has(id))
  const merged = new Map([...kept, ...added])
  if (merged.size === theirLines.size && [...merged].every(([id, line]) => dequal(line, theirLines.get(id))))
    return theirs
  const paidByMe = sum(kept.map(([id, { paid = 0 }]) => paid - (theirLines.get(id)?.paid ?? 0)))
  const removedLines = [...new Set([...removedByThem, ...removedByMe])].slice(-MOST_LOG_ENTRIES)
  return {
    ...theirs,
    log: [...merged.values()].slice(-MOST_LOG_ENTRIES),
    ...(removedLines.length > 0 && { removedLines }),
    ...(theirs.purse !== undefined && mine.purse !== undefined && { purse: sum([theirs.purse, -paidByMe]) }),
  }
}
