// The rule data as version 1 shipped it, for replaying the battles that it stored. The copy is laid over today's rules,
// so a field or a table that is added later needs no change to it. One that is renamed or reshaped does.
import frozen from '@resources/version-1/rules.json' with { type: 'json' }
import { isObject } from '../is-object'
import type { Rules } from './rules'

/** A list is replaced whole. So is each field of a catalogue's row, since it may take one of several forms. */
function overlaid(today: unknown, old: unknown): unknown {
  if (!isObject(today) || !isObject(old)) return old
  const entries = Object.entries(old)
  if (today instanceof Map)
    return new Map(entries.map(([id, row]) => [id, { ...today.get(id), ...(row as object) }]))
  return {
    ...today,
    ...Object.fromEntries(entries.map(([key, field]) => [key, overlaid(today[key], field)])),
  }
}

/** Its catalogues hold only the rows that version 1 knew. */
export function withVersion1Figures(today: Rules): Rules {
  return overlaid(today, frozen) as Rules
}
