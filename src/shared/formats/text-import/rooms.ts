// The rooms that a line puts in one habitat or in several.
import { MAX_COUNT } from '../../design/design'
import { sum } from '../../figure'
import type { Rules } from '../../rules/rules'
import { counted } from '../../words'
import { bracketOwners, isCount, takeName, takeWord, tonsIn, type Clause } from './tokens'
import type { EntryContext } from './part-context'

type Rooms = Record<string, number>
type Stated = { readonly id: string; count?: number; within?: Stated }

/** "3 steerage (5 t cargo)" and "2 labs (4 cabins)" say one thing twice. */
function restates({ id, count }: Stated, owner: Stated, rules: Rules): boolean {
  const each = rules.rooms.get(owner.id)?.cabins ?? 1
  return id === owner.id || (id === 'cabin' && (count === each || count === each * (owner.count ?? 1)))
}

/** In "6 cabins (2 labs, 2 offices)" the cabins are the space that the other rooms take. */
function withoutTotals(said: readonly Stated[], rules: Rules): Stated[] {
  const taken = new Map<Stated | undefined, number>()
  for (const { id, count = 1, within } of said)
    taken.set(within, (taken.get(within) ?? 0) + count * (rules.rooms.get(id)?.cabins ?? 1))
  return said.filter((room) => room.id !== 'cabin' || !taken.has(room) || taken.get(room) !== room.count)
}

function roomsIn(
  clauses: readonly Clause[],
  { vocabulary, rules, findings, line, denied }: EntryContext,
): Map<string, number> | undefined {
  const said: Stated[] = []
  const statedIn = new Map<number, Stated>()
  const owners = bracketOwners(clauses)
  const saysNone =
    denied.has('cabin') || clauses.some(([first, second]) => first?.word === 'no' && second?.word === 'room')
  for (const [at, clause] of clauses.entries()) {
    const id = takeName(clause, vocabulary.rooms)
    // "two 10-bed sickbays" is twenty beds.
    const counts = clause.filter(isCount).map(({ amount = 1 }) => amount)
    const [tons, tonsEach] = [tonsIn(clause), rules.rooms.get(id ?? said.at(-1)?.id ?? '')?.cargoTons]
    const product = counts.length > 0 ? counts.reduce((all, count) => all * count) : undefined
    const count = tons !== undefined && tonsEach ? Math.round(tons / tonsEach) : product
    const last = said.at(-1)
    const isOnlyCount = clause.every(
      ({ word, amount }) => amount !== undefined || word === 'x' || word === 'bed',
    )
    // "3 steerage, 15 tons cargo" needs no brackets to say one thing twice.
    const isRepeat = tons !== undefined && last?.id === id && last?.count === count
    const owner = isRepeat ? last : statedIn.get(owners[at] ?? -1)
    if (id && owner && restates({ id, count }, owner, rules)) {
      owner.count ??= id === owner.id ? count : undefined
      findings.assume('Rooms that are described twice are counted once.', line)
    } else if (id && !takeWord([clause], 'all')) {
      const room = { id, count, within: owner }
      said.push(room)
      statedIn.set(at, room)
    } else if (last && isOnlyCount) last.count ??= count
  }
  const rooms = new Map<string, number>()
  for (const { id, count = 1 } of withoutTotals(said, rules))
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
