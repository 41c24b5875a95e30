import { useDesigns, type Listing } from '@renderer/stores/designs'
import { matching } from '@shared/search'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { NO_FILTERS, matchesFilters, SORTS, type Filters, type Sort } from './sort-and-filter'

export type LibraryTab = 'mine' | 'stock' | 'bin'

/** What the library screen shows and has selected. It is as it was left on coming back from a design. */
export const useLibrary = defineStore('library', () => {
  const designs = useDesigns()
  const tab = ref<LibraryTab>('mine')
  const query = ref('')
  const filters = ref<Filters>({ ...NO_FILTERS })
  const sort = ref<Sort>('recent')
  const isReversed = ref(false)
  const ticked = shallowRef<ReadonlySet<string>>(new Set())
  let lastTicked = ''

  const mine = computed(() => designs.listings.filter(({ binnedAt }) => !binnedAt))
  const bin = computed(() => designs.listings.filter(({ binnedAt }) => binnedAt))
  /** A newcomer is shown the stock ships in place of an empty page. */
  const isNewcomer = computed(
    () => tab.value === 'mine' && designs.listed === 'all' && mine.value.length === 0,
  )
  const all = computed(() => {
    if (tab.value === 'stock' || isNewcomer.value) return designs.stock
    return tab.value === 'bin' ? bin.value : mine.value
  })
  // In stages, so that a keystroke neither sorts nor filters again.
  const sorted = computed(() => {
    const forwards = all.value.toSorted(SORTS[sort.value].order)
    return isReversed.value ? forwards.reverse() : forwards
  })
  const filtered = computed(() => sorted.value.filter(matchesFilters(filters.value)))
  const shown = computed((): readonly Listing[] => {
    const matches = matching(query.value)
    return filtered.value.filter(({ words }) => matches(words))
  })
  /** Only what is shown, so that no action touches a design that a filter has hidden. */
  const selection = computed(() =>
    ticked.value.size === 0 ? [] : shown.value.map(({ id }) => id).filter((id) => ticked.value.has(id)),
  )

  function select(ids: readonly string[]): void {
    ticked.value = new Set(ids)
  }

  /** With `throughRange`, as with Shift, everything from the last one ticked to this one. */
  function toggle(id: string, throughRange: boolean): void {
    const ids = shown.value.map((listing) => listing.id)
    const [from, to] = [ids.indexOf(lastTicked), ids.indexOf(id)]
    lastTicked = id
    if (throughRange && from >= 0)
      select([...ticked.value, ...ids.slice(Math.min(from, to), Math.max(from, to) + 1)])
    else
      select(ticked.value.has(id) ? [...ticked.value].filter((other) => other !== id) : [...ticked.value, id])
  }

  function showEverything(): void {
    query.value = ''
    filters.value = { ...NO_FILTERS }
  }

  watch(tab, () => select([]))

  return {
    tab,
    query,
    filters,
    sort,
    isReversed,
    ticked,
    mine,
    bin,
    isNewcomer,
    all,
    shown,
    selection,
    select,
    toggle,
    showEverything,
  }
})
