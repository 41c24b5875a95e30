<script setup lang="ts">
import { slotMark, slotName, type SlotId } from '@shared/design/slots'
import type { SlotLine } from '@shared/presentation/slot-lines'
import SystemBadge from './SystemBadge.vue'

/** One slot of a hull on a line of `SectionColumns`. */
defineProps<{
  tag: 'button' | 'li'
  slotId: SlotId
  line: SlotLine | null
  isFree: boolean
  selected: boolean
}>()
</script>

<template>
  <component
    :is="tag"
    class="slot row"
    :class="{ selected }"
    :title="line ? [line.name, ...line.choices].join(', ') : undefined"
  >
    <span class="unseen">{{ slotName(slotId) }}:</span>
    <span class="mark hint" aria-hidden="true">{{ slotMark(slotId) }}</span>
    <template v-if="line">
      <SystemBadge :glyph="line.glyph" />
      <span class="name clipped">{{ line.name }}</span>
      <slot name="after-name" :choices="line.choices" />
      <span class="detail clipped">{{ line.detail }}</span>
      <slot name="end" :price="line.price" />
    </template>
    <template v-else>
      <slot name="empty" />
      <span class="hint">{{ isFree ? 'Empty' : 'No core here' }}</span>
    </template>
  </component>
</template>

<style scoped>
.slot {
  position: relative;
  padding: 0 9px;
  border-radius: var(--radius);
}

.selected {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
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
  font-size: 12px;
}

@container (width < 300px) {
  .slot {
    gap: 6px;
    padding: 0 6px;
    font-size: 12px;
  }
}
</style>
