// Pairs of figures that are each within their own limits, but cannot both be true.
import { failure, success, type Result } from '../../result'
import type { Campaign } from '../campaign'
import { rulesOf } from '../campaign-rules'
import { isWithin } from '../paths'
import type { Rules } from '../rules'
import { catalogueOf, fieldsOf } from './editable'
import { describeValue, nameOf, valueOf, type Field } from './field'
import { TOPICS } from './house-figures'

/** Every figure at or under the path `low` may be no more than that at `high`. */
interface Pair {
  readonly low: string
  readonly high: string
  readonly mustDiffer?: true
}

const ENTRY_PAIRS: readonly Pair[] = [
  { low: 'minSm', high: 'maxSm' },
  { low: 'derate.most', high: 'powerMade', mustDiffer: true },
]
const HOUSE_PAIRS: readonly Pair[] = [{ low: 'gunnery.disabledShare', high: 'gunnery.destroyedShare' }]

export interface Conflict {
  /** Of its two figures. */
  readonly paths: readonly string[]
  readonly message: string
}

function conflictsAmong(fields: readonly Field[], pair: Pair, owner: string, rules: Rules): Conflict[] {
  const high = fields.find(({ path }) => path === pair.high)
  if (!high) return []
  const amountOf = (field: Field): number => Number(valueOf(rules, field))
  const told = (field: Field): string => `“${nameOf(field)}” (${describeValue(field, amountOf(field))})`
  return fields
    .filter(({ path }) => isWithin(path, pair.low))
    .filter((low) => amountOf(low) > amountOf(high) || (pair.mustDiffer && amountOf(low) === amountOf(high)))
    .map((low) => ({
      paths: [low.path, high.path],
      message: `${owner}: ${told(low)} ${pair.mustDiffer ? 'must be less' : 'cannot be more'} than ${told(high)}.`,
    }))
}

/** The forms let in no new one. A file or a stored campaign that has one still opens, and it is pointed out. */
export function conflictsIn(campaign: Campaign): Conflict[] {
  const rules = rulesOf(campaign)
  const ownOrChanged = catalogueOf(rules).filter(({ entry }) => entry.changed || entry.source === 'GM')
  return [
    ...TOPICS.flatMap(({ title, fields }) =>
      HOUSE_PAIRS.flatMap((pair) => conflictsAmong(fields, pair, title, rules)),
    ),
    ...ownOrChanged.flatMap((placed) => {
      const at = (path: string): string => `${placed.table}.${placed.entry.id}.${path}`
      const fields = fieldsOf(placed)
      return ENTRY_PAIRS.flatMap((pair) =>
        conflictsAmong(fields, { ...pair, low: at(pair.low), high: at(pair.high) }, placed.entry.name, rules),
      )
    }),
  ]
}

/** The campaign, unless one of the figures just set is in conflict with another. */
export function checkConflicts(campaign: Campaign, set: readonly Field[]): Result<Campaign> {
  const conflict = conflictsIn(campaign).find(({ paths }) => set.some(({ path }) => paths.includes(path)))
  return conflict ? failure('conflict', conflict.message) : success(campaign)
}
