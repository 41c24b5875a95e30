<script setup lang="ts">
import { ArrowDownUp } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import type { Choice } from '@renderer/components/choice'
import SelectField from '@renderer/components/SelectField.vue'
import { offerActions } from '@renderer/stores/actions'
import type { Listing } from '@renderer/stores/designs'
import { capitalised, formatMoney, formatSm } from '@shared/words'
import { computed, useTemplateRef } from 'vue'
import { useLibrary } from './library'
import { SORTS, type Filters, type Sort } from './sort-and-filter'

const MOST_CHOICES = 200
const COST_STEPS = [1e6, 1e7, 5e7, 1e8, 5e8, 1e9, 5e9, 1e10, 1e11]

const library = useLibrary()
const search = useTemplateRef('search')

/** What the designs on show have, and what is chosen even if they have not. */
function choicesOf<T extends string | number>(
  any: Choice<T>,
  chosen: T,
  valuesOf: (listing: Listing) => readonly T[],
  name: (value: T) => string,
): Choice<T>[] {
  const values = new Set([chosen])
  for (const listing of library.all) for (const value of valuesOf(listing)) values.add(value)
  const sorted = [...values]
    .filter(Boolean)
    .slice(0, MOST_CHOICES)
    .sort((a, b) => (a < b ? -1 : 1))
  return [any, ...sorted.map((value) => ({ value, label: name(value) }))]
}

const sizes = computed(() =>
  choicesOf({ value: 0, label: 'Any size' }, library.filters.sm, ({ sm }) => [sm], formatSm),
)
const levels = computed(() =>
  choicesOf(
    { value: 0, label: 'Any TL' },
    library.filters.tl,
    ({ tl }) => [tl],
    (tl) => `TL${tl}`,
  ),
)
const roles = computed(() =>
  choicesOf({ value: '', label: 'Any role' }, library.filters.role, ({ role }) => [role], capitalised),
)
const tags = computed(() =>
  choicesOf({ value: '', label: 'Any tag' }, library.filters.tag, ({ tags }) => tags, String),
)
const costs = [
  { value: 0, label: 'Any cost' },
  ...COST_STEPS.map((value) => ({ value, label: `Up to ${formatMoney(value)}` })),
]
const legalities: Choice<Filters['legality']>[] = [
  { value: '', label: 'Legal or not' },
  { value: 'legal', label: 'Legal' },
  { value: 'illegal', label: 'With errors' },
]
const sorts = (Object.keys(SORTS) as Sort[]).map((value) => ({ value, label: SORTS[value].label }))

offerActions(() => [{ label: 'Search designs', keys: ['/', 'Mod+F'], run: () => search.value?.select() }])
</script>

<template>
  <div class="filters row" role="search">
    <input
      ref="search"
      v-model="library.query"
      class="control search"
      type="search"
      aria-label="Search designs"
      placeholder="Search"
      title="By name, class or tag"
    />
    <SelectField v-model="library.filters.sm" label="Filter by size" :choices="sizes" />
    <SelectField v-model="library.filters.tl" label="Filter by tech level" :choices="levels" />
    <SelectField v-model="library.filters.role" label="Filter by role" :choices="roles" />
    <SelectField v-model="library.filters.mostCost" label="Filter by cost" :choices="costs" />
    <SelectField v-model="library.filters.tag" label="Filter by tag" :choices="tags" />
    <SelectField v-model="library.filters.legality" label="Filter by legality" :choices="legalities" />
    <span class="label sort when-wide" aria-hidden="true">Sort</span>
    <SelectField v-model="library.sort" label="Sort by" :choices="sorts" />
    <AppButton
      look="quiet"
      :icon="ArrowDownUp"
      label="Reverse the order"
      :aria-pressed="library.isReversed"
      @click="library.isReversed = !library.isReversed"
    />
  </div>
</template>

<style scoped>
.filters {
  gap: 6px;
  padding: 12px 16px;
}

.search {
  flex: 1 0 100px;
  max-width: 280px;
}

select {
  max-width: 160px;
}

.sort {
  margin-left: auto;
  padding-left: 8px;
}
</style>
