<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import type { Summary } from '@shared/design/summary'
import { matching } from '@shared/search'
import { formatExact, formatMoney, formatSm, formatTl } from '@shared/words'
import { computed, ref } from 'vue'
import HullIcon from './cutaway/HullIcon.vue'
import SearchList from './SearchList.vue'

const MOST_SHOWN = 30

/** As much of a library listing as choosing needs. */
interface Candidate extends Summary {
  readonly id: string
  readonly updatedAt: number
  readonly binnedAt: number
}

/** Searches the user's designs, newest first and without those in the bin, and then the stock ships. */
const props = withDefaults(
  defineProps<{
    listings: readonly Candidate[]
    stock: readonly Candidate[]
    label?: string
    focused?: boolean
  }>(),
  { label: 'Search designs' },
)
const emit = defineEmits<{ choose: [id: string]; highlight: [id: string | null] }>()

const query = ref('')
const mine = computed(() =>
  props.listings.filter(({ binnedAt }) => !binnedAt).sort((a, b) => b.updatedAt - a.updatedAt),
)

const items = computed(() => {
  const matches = matching(query.value)
  const own = mine.value.filter(({ words }) => matches(words))
  const cut = own.length > MOST_SHOWN ? ` · newest ${MOST_SHOWN} of ${formatExact(own.length)}` : ''
  const under = (group: string) => (listing: Candidate) => ({ key: listing.id, group, listing })
  return [
    ...own.slice(0, MOST_SHOWN).map(under(`My designs${cut}`)),
    ...props.stock.filter(({ words }) => matches(words)).map(under('Stock ships')),
  ]
})
</script>

<template>
  <SearchList
    v-slot="{ item: { listing } }"
    v-model:query="query"
    :label="label"
    :items="items"
    :focused="focused"
    @choose="emit('choose', $event.key)"
    @highlight="emit('highlight', $event?.key ?? null)"
  >
    <HullIcon v-if="listing.shape" :shape="listing.shape" :sm="listing.sm" />
    <span class="name grow clipped">{{ listing.name }}</span>
    <CircleAlert v-if="!listing.legal" class="error" :size="14" role="img" aria-label="Has errors">
      <title>Has errors</title>
    </CircleAlert>
    <span v-if="listing.complement" class="hint">+ {{ formatExact(listing.complement.count) }} craft</span>
    <span class="hint">{{ formatSm(listing.sm) }} · {{ formatTl(listing) }}</span>
    <span class="cost label">{{ formatMoney(listing.fullPrice ?? listing.cost) }}</span>
  </SearchList>
</template>

<style scoped>
.name {
  font-weight: 500;
}

.error {
  flex: none;
  color: var(--error);
}

.cost {
  min-width: 62px;
  text-align: right;
}
</style>
