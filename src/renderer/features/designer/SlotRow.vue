<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue'
import SlotSummary from '@renderer/components/SlotSummary.vue'
import type { Severity } from '@shared/design/problems/problem'
import { isCore, type SlotId } from '@shared/design/slots'
import type { SlotLine } from '@shared/presentation/slot-lines'
import { formatPrice } from '@shared/words'

defineProps<{
  slotId: SlotId
  line: SlotLine | null
  isFree: boolean
  severity?: Severity
  selected: boolean
}>()
</script>

<template>
  <SlotSummary
    :id="`slot-${slotId}`"
    type="button"
    tag="button"
    :slot-id="slotId"
    :line="line"
    :is-free="isFree"
    :selected="selected"
    :class="{ core: isCore(slotId) }"
    :aria-pressed="selected"
    :draggable="line !== null"
  >
    <template #after-name="{ choices }">
      <span v-if="choices.includes('hardened')" class="badge" title="Hardened">H</span>
      <component
        :is="severity === 'error' ? CircleAlert : TriangleAlert"
        v-if="severity"
        :class="severity"
        :size="14"
        role="img"
        :aria-label="severity"
      />
    </template>
    <template #end="{ price }">
      <span class="price hint">{{ formatPrice(price) }}</span>
    </template>
    <template #empty>
      <span class="vacant" />
    </template>
  </SlotSummary>
</template>

<style scoped>
.slot {
  width: calc(100% - 6px);
  height: clamp(29px, 3.75vh, 38px);
  margin: 0 3px;
  outline-offset: -1px;
}

.slot:hover:not([aria-pressed='true']) {
  background: var(--raised);
}

.wanted {
  outline: 1px dashed var(--warning);
  outline-offset: -2px;
}

.wanted:focus-visible {
  outline: 2px solid var(--warning);
}

.core {
  margin-top: 7px;
}

.core::before {
  content: '';
  position: absolute;
  inset: -4px -3px auto;
  border-top: 1px solid var(--line);
}

.price {
  flex: none;
  min-width: 50px;
  text-align: right;
}

.vacant {
  width: 24px;
  height: 24px;
  border: 1px dashed var(--line-strong);
  border-radius: 6px;
}

@container (width < 300px) {
  .price {
    display: none;
  }
}
</style>
