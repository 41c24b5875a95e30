<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue'
import SystemBadge from '@renderer/components/SystemBadge.vue'
import type { Severity } from '@shared/design/problems/problem'
import { isCore, slotMark, slotName, type SlotId } from '@shared/design/slots'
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
  <button
    :id="`slot-${slotId}`"
    type="button"
    class="slot row"
    :class="{ core: isCore(slotId) }"
    :aria-pressed="selected"
    :draggable="line !== null"
    :title="line ? [line.name, ...line.choices].join(', ') : undefined"
  >
    <span class="unseen">{{ slotName(slotId) }}:</span>
    <span class="mark hint" aria-hidden="true">{{ slotMark(slotId) }}</span>
    <template v-if="line">
      <SystemBadge :glyph="line.glyph" />
      <span class="name clipped">{{ line.name }}</span>
      <span v-if="line.choices.includes('hardened')" class="badge" title="Hardened">H</span>
      <component
        :is="severity === 'error' ? CircleAlert : TriangleAlert"
        v-if="severity"
        :class="severity"
        :size="14"
        role="img"
        :aria-label="severity"
      />
      <span class="detail">{{ line.detail }}</span>
      <span class="price hint">{{ formatPrice(line.price) }}</span>
    </template>
    <template v-else>
      <span class="vacant" />
      <span class="hint">{{ isFree ? 'Empty' : 'No core here' }}</span>
    </template>
  </button>
</template>

<style scoped>
.slot {
  position: relative;
  width: calc(100% - 6px);
  height: clamp(29px, 3.75vh, 38px);
  margin: 0 3px;
  padding: 0 9px;
  border-radius: var(--radius);
  outline-offset: -1px;
}

.slot:hover {
  background: var(--raised);
}

.slot[aria-pressed='true'] {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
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

.mark {
  flex: none;
  width: 9px;
  font-weight: 600;
}

.name {
  font-weight: 500;
}

.detail {
  flex: none;
  max-width: 40%;
  margin-left: auto;
  overflow: hidden;
  font-size: 12px;
  text-overflow: ellipsis;
  white-space: nowrap;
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
  .slot {
    gap: 6px;
    padding: 0 6px;
    font-size: 12px;
  }

  .price {
    display: none;
  }
}
</style>
