<script setup lang="ts">
import AppPopover from '@renderer/components/AppPopover.vue'
import FigureTerms from '@renderer/components/FigureTerms.vue'
import type { Figure } from '@shared/figure'
import { formatDollars, formatMoney, formatPrice } from '@shared/words'
import { computed } from 'vue'

/** A price that opens to its terms. */
const props = defineProps<{ name: string; bill: Figure }>()

const price = computed(() => {
  const { value } = props.bill
  return value < 0 ? `${formatMoney(-value)} back` : formatPrice(value)
})
</script>

<template>
  <AppPopover class="bill-price" :label="`Bill: ${name}`" :aria-label="`Bill: ${name}, ${price}`">
    <template #button>{{ price }}</template>
    <FigureTerms :label="name" :figure="bill" :format="formatDollars" />
  </AppPopover>
</template>

<style>
/* Not scoped: the button is the popover's. */
.bill-price {
  flex: none;
  min-width: 24px;
  height: 24px;
  font-size: 12px;
  font-weight: 600;
  text-align: center;
  text-decoration: underline dotted var(--text-faint);
  text-underline-offset: 3px;
  white-space: nowrap;

  &:hover {
    color: var(--accent);
  }
}
</style>
