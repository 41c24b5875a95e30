// Which of the picker's rows are shown, in what groups and in what order.
import { groupedBy } from '@shared/grouped-by'
import { matching, searchable } from '@shared/search'
import type { CatalogueRow } from './catalogue-rows'
import { ROW_KINDS, type PickerColumn, type RowKind } from './columns'

export interface RowGroup {
  readonly kind: RowKind
  readonly rows: readonly CatalogueRow[]
}

export interface ColumnSort {
  readonly column: PickerColumn
  readonly isDescending: boolean
}

interface Wanted {
  readonly query: string
  /** Without a search, also what the ship cannot have and what the campaign does not offer. */
  readonly showsAll?: boolean
  readonly current?: string
  /** Leaves out the rows that it refuses, search or no search. */
  readonly allows?: (row: CatalogueRow) => boolean
}

/** Fewer would find nearly every weapon in every battery. */
const LETTERS_FOR_VARIANTS = 3
const KIND_ORDER = Object.keys(ROW_KINDS)

/** Each row has a list of faults, the gravest first. Rows with the same faults stay in order. */
function leastFaultyFirst(
  rows: readonly CatalogueRow[],
  faultsOf: (row: CatalogueRow) => boolean[],
): CatalogueRow[] {
  return rows
    .map((row) => ({ row, rank: faultsOf(row).reduce((rank, fault) => rank * 2 + Number(fault), 0) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ row }) => row)
}

/** Enter takes the first, so that is a legal one, named as it was typed, that needs no other slot. */
function searched(rows: readonly CatalogueRow[], query: string): CatalogueRow[] {
  const matches = matching(query)
  const typed = searchable(query).trim()
  const triesVariants = typed.length >= LETTERS_FOR_VARIANTS
  const found = (row: CatalogueRow): CatalogueRow[] =>
    matches(row.words) ? [row] : triesVariants ? row.variants().flatMap(found) : []
  return leastFaultyFirst(rows.flatMap(found), (row) => [
    Boolean(row.obstacle),
    !row.names.includes(typed),
    !row.isUsual,
    !matches(searchable(row.name)),
    Boolean(row.system.spans),
    !searchable(row.name).startsWith(typed),
  ])
}

/** The kind that is fitted now comes first. */
function browsed(rows: readonly CatalogueRow[], { showsAll, current }: Wanted): CatalogueRow[] {
  const fitted = rows.find(({ key }) => key === current)
  const place = ({ kind }: CatalogueRow): number => (kind === fitted?.kind ? -1 : KIND_ORDER.indexOf(kind))
  const shown = rows.filter((row) => showsAll || row.isUsual || row === fitted)
  return leastFaultyFirst(shown, ({ obstacle, isUsual }) => [Boolean(obstacle), !isUsual]).sort(
    (a, b) => place(a) - place(b),
  )
}

export function groupsFound(rows: readonly CatalogueRow[], wanted: Wanted): RowGroup[] {
  const found = wanted.query.trim() ? searched(rows, wanted.query) : browsed(rows, wanted)
  return groupedBy(wanted.allows ? found.filter(wanted.allows) : found, ({ kind }) => kind).map((ofKind) => ({
    kind: ofKind[0].kind,
    rows: ofKind,
  }))
}

/** A column sorts best first, then the other way, and then not at all. */
export function nextSort(sort: ColumnSort | undefined, column: PickerColumn): ColumnSort | undefined {
  const bestFirst = !column.isLessBetter
  if (sort?.column !== column) return { column, isDescending: bestFirst }
  return sort.isDescending === bestFirst ? { column, isDescending: !bestFirst } : undefined
}

/** A row with no such figure comes last, either way. */
export function sortedGroup(group: RowGroup, sort: ColumnSort | undefined): RowGroup {
  if (!sort) return group
  const index = ROW_KINDS[group.kind].columns.indexOf(sort.column)
  const valueOf = (row: CatalogueRow): number | string | undefined =>
    row.obstacle ? undefined : row.cells()[index]?.value
  const rows = group.rows.toSorted((first, second) => {
    const [a, b] = [valueOf(first), valueOf(second)]
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined)
    return (Number(a > b) - Number(a < b)) * (sort.isDescending ? -1 : 1)
  })
  return { ...group, rows }
}

/** The groups, cut short after so many rows in all. */
export function firstRows(groups: readonly RowGroup[], count: number): RowGroup[] {
  let left = count
  return groups.flatMap((group) => {
    const room = left
    left -= group.rows.length
    if (room <= 0) return []
    return room < group.rows.length ? { ...group, rows: group.rows.slice(0, room) } : group
  })
}
