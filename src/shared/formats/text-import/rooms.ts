// The rooms that a line puts in one habitat or in several.
import { MAX_COUNT } from '../../design/design'
import { sum } from '../../figure'
import type { Rules } from '../../rules/rules'
import { counted } from '../../words'
import { takeCounts, type ClauseCounts } from './counts'
import { bracketOwners, nameIndexIn, takeName, takeWord, tonsIn, type Clause } from './tokens'
import type { EntryContext } from './part-context'

type Rooms = Record<string, number>
type Stated = { readonly id: string; count?: number; within?: Stated }

const AMONG = ['them', 'which', 'these', 'including', 'used', 'converted', 'all']

/** The rules count these by the bed, so "two 10-bed sickbays" is twenty. */
const BY_THE_BED = ['sickbay', 'automed', 'hibernation-chamber']

/** The people in a room count it only if nothing else does: "cabins for 8" is four. */
function roomCount(id: string, { count, beds, people }: ClauseCounts, rules: Rules): number | undefined {
  const [berths, sleepers] = [rules.rooms.get(id)?.berths, beds ?? people]
  if (BY_THE_BED.includes(id)) return beds === undefined ? (count ?? people) : beds * (count ?? 1)
  return count ?? (berths && sleepers ? Math.ceil(sleepers / berths) : undefined)
}

/** "3 steerage (5 t cargo)" and "2 labs (4 cabins)" say one thing twice. */
function restates({ id, count }: Stated, owner: Stated, rules: Rules): boolean {
  const each = rules.rooms.get(owner.id)?.cabins ?? 1
  return id === owner.id || (id === 'cabin' && (count === each || count === each * (owner.count ?? 1)))
}

/** In "6 cabins (2 labs, 2 offices)" the cabins are the space that the other rooms take. */
function withoutTotals(said: readonly Stated[], { rules, findings, line }: EntryContext): Stated[] {
  const inside = new Map<Stated | undefined, { rooms: number; space: number }>()
  for (const { id, count = 1, within } of said) {
    const { rooms = 0, space = 0 } = inside.get(within) ?? {}
    inside.set(within, { rooms: rooms + count, space: space + count * (rules.rooms.get(id)?.cabins ?? 1) })
  }
  return said.flatMap((room) => {
    const [{ id, count = 1 }, taken] = [room, inside.get(room)]
    if (id !== 'cabin' || !taken || taken.rooms > count) return room
    findings.assume('Rooms in brackets after cabins are counted among those cabins.', line)
    return taken.space === count || taken.rooms === count ? [] : { id, count: count - taken.rooms }
  })
}

/** "6 cabins, 2 of them luxury" leaves four. Gives how many were taken, if the words before the name say so. */
function takeFromCabins(
  cabins: Stated,
  count: number | undefined,
  clause: Clause,
  nameAt: number,
): number | undefined {
  const words = clause
    .slice(0, nameAt)
    .map(({ word }) => word)
    .filter((word) => AMONG.includes(word))
  if (words.length === 0 || cabins.count === undefined) return undefined
  for (const word of words) takeWord([clause], word)
  const taken = words.includes('all') ? cabins.count : (count ?? 1)
  cabins.count = Math.max(cabins.count - taken, 0)
  return taken
}

function roomsIn(clauses: readonly Clause[], context: EntryContext): Map<string, number> | undefined {
  const { vocabulary, rules, findings, line, denied } = context
  const said: Stated[] = []
  const statedIn = new Map<number, Stated>()
  const owners = bracketOwners(clauses)
  const saysNone =
    denied.has('cabin') || clauses.some(([first, second]) => first?.word === 'no' && second?.word === 'room')
  for (const [at, clause] of clauses.entries()) {
    const nameAt = nameIndexIn(clause, vocabulary.rooms)
    const id = takeName(clause, vocabulary.rooms)
    const last = said.at(-1)
    const isOnlyCount = clause.every(
      ({ word, amount }) => amount !== undefined || /^(?:x|bed|each)$/.test(word),
    )
    const [counts, about] = [takeCounts(clause, nameAt), id ?? last?.id ?? '']
    const [tons, tonsEach] = [tonsIn(clause), rules.rooms.get(about)?.cargoTons]
    const count =
      tons !== undefined && tonsEach ? Math.round(tons / tonsEach) : roomCount(about, counts, rules)
    // "3 steerage, 15 tons cargo" needs no brackets to say one thing twice.
    const isRepeat = tons !== undefined && last?.id === id && last?.count === count
    const owner = isRepeat ? last : statedIn.get(owners[at] ?? -1)
    if (id && owner && restates({ id, count }, owner, rules)) {
      owner.count ??= id === owner.id ? count : undefined
      findings.assume('Rooms that are described twice are counted once.', line)
    } else if (id) {
      const among = last?.id === 'cabin' ? takeFromCabins(last, count, clause, nameAt) : undefined
      if (among !== undefined && last?.count === 0) said.pop()
      // "All cabins" is a habitat with no rooms listed.
      if (among === undefined && id === 'cabin' && takeWord([clause], 'all')) continue
      const room = among === undefined ? { id, count, within: owner } : { id, count: among }
      said.push(room)
      statedIn.set(at, room)
    } else if (last && isOnlyCount && counts.beds !== undefined && BY_THE_BED.includes(last.id)) {
      last.count = (count ?? 1) * (takeWord([clause], 'each') ? (last.count ?? 1) : 1)
    } else if (last && isOnlyCount) last.count ??= count
  }
  const rooms = new Map<string, number>()
  for (const { id, count = 1 } of withoutTotals(said, context))
    rooms.set(id, Math.min((rooms.get(id) ?? 0) + count, MAX_COUNT))
  return rooms.size > 0 || saysNone ? rooms : undefined
}

/** Fills one habitat after another, the largest rooms first. The last takes whatever is over. */
function distributed(
  rooms: ReadonlyMap<string, number>,
  size: (id: string) => number,
  { slots, hull }: EntryContext,
): Rooms[] {
  const left = new Map([...rooms].sort(([a], [b]) => size(b) - size(a)))
  return Array.from({ length: slots }, (_, at) => {
    let space = at === slots - 1 ? Infinity : hull.cabins
    const held = [...left].flatMap(([id, wanted]) => {
      const count = Math.min(wanted, Math.floor(space / size(id)))
      left.set(id, wanted - count)
      space -= count * size(id)
      return count > 0 ? [[id, count] as const] : []
    })
    return Object.fromEntries(held)
  })
}

/** The rooms of each of the line's habitats; none where it lists none, which is all cabins. */
export function takeRooms(clauses: readonly Clause[], context: EntryContext): (Rooms | undefined)[] {
  const { slots, hull, rules, findings, line, isEach, isTotal, berthSpaceFactor } = context
  const rooms = roomsIn(clauses, context)
  if (!rooms) return []
  const size = (id: string): number => {
    const room = rules.rooms.get(id)
    return (room?.cabins || 1) * (room?.berths ? berthSpaceFactor() : 1)
  }
  const isShared =
    slots > 1 && !isEach && (isTotal || sum([...rooms].map(([id, count]) => count * size(id))) > hull.cabins)
  if (slots > 1 && !isEach) {
    const habitats = counted(slots, 'habitat')
    findings.assume(
      isShared ? `The rooms are shared out among ${habitats}.` : `Each of ${habitats} has the rooms listed.`,
      line,
    )
  }
  return isShared
    ? distributed(rooms, size, context)
    : Array.from({ length: slots }, () => Object.fromEntries(rooms))
}
