// How the library is sorted and filtered.
import type { Listing } from '@renderer/stores/designs'

export interface Filters {
  /** Throughout, an empty text or a 0 lets everything pass. */
  sm: number
  tl: number
  role: string
  tag: string
  legality: '' | 'legal' | 'illegal'
  mostCost: number
}

export const NO_FILTERS: Readonly<Filters> = { sm: 0, tl: 0, role: '', tag: '', legality: '', mostCost: 0 }

type Order = (a: Listing, b: Listing) => number

let collator: Intl.Collator | undefined

/** Alphabetical, with blanks last. */
function byText(textOf: (listing: Listing) => string): Order {
  return (a, b) => {
    const [first, second] = [textOf(a), textOf(b)]
    collator ??= new Intl.Collator(undefined, { numeric: true })
    return first && second ? collator.compare(first, second) : second.length - first.length
  }
}

export const SORTS = {
  recent: { label: 'Last changed', order: (a, b) => b.updatedAt - a.updatedAt },
  name: { label: 'Name', order: byText(({ name }) => name) },
  sm: { label: 'Size', order: (a, b) => a.sm - b.sm || a.cost - b.cost },
  tl: { label: 'Tech level', order: (a, b) => a.tl - b.tl || +a.superscience - +b.superscience },
  cost: { label: 'Cost', order: (a, b) => a.cost - b.cost },
  role: { label: 'Role', order: byText(({ role }) => role) },
  tag: { label: 'First tag', order: byText(({ tags }) => tags[0] ?? '') },
  legality: { label: 'Errors first', order: (a, b) => +a.legal - +b.legal },
} as const satisfies Record<string, { label: string; order: Order }>

export type Sort = keyof typeof SORTS

export function matchesFilters({
  sm,
  tl,
  role,
  tag,
  legality,
  mostCost,
}: Filters): (listing: Listing) => boolean {
  return (listing) =>
    (!sm || listing.sm === sm) &&
    (!tl || listing.tl === tl) &&
    (!role || listing.role === role) &&
    (!tag || listing.tags.includes(tag)) &&
    (!legality || listing.legal === (legality === 'legal')) &&
    (!mostCost || listing.cost <= mostCost)
}
