<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import AppPopover from './AppPopover.vue'

/** A headline figure that opens to its explanation, the slot. `next` is what a choice would make of it. */
defineProps<{ label: string; value: string; unit?: string; note?: string; next?: string; alert?: boolean }>()
</script>

<template>
  <AppPopover class="tile" :label="label" :data-stat="label">
    <template #button>
      <span class="label clipped">{{ label }}</span>
      <span class="value clipped" :class="{ warning: alert }"
        >{{ value }}<span v-if="unit" class="unit">{{ ` ${unit}` }}</span></span
      >
      <span v-if="next" class="next clipped"><ArrowRight :size="11" aria-hidden="true" /> {{ next }}</span>
      <span v-else class="hint note clipped" :class="{ warning: alert }">{{ note }}</span>
    </template>
    <div class="stack"><slot /></div>
  </AppPopover>
</template>

<style>
/* Not scoped: the button is the popover's. */
.tile {
  display: grid;
  flex: auto;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
  padding: 0 8px 0 16px;
  outline-offset: -2px;

  &:not(:first-child) {
    border-left: 1px solid var(--line);
  }

  &:hover .label {
    color: var(--accent);
  }

  .value {
    font-size: clamp(16px, 1.39vw, 20px);
    font-weight: 600;
    line-height: 26px;
  }

  .unit {
    color: var(--text-soft);
    font-size: 13px;
    font-weight: 400;
  }

  /* A preview must not widen its tile, or the whole strip would shift under the pointer. */
  .next,
  .note {
    height: 16px;
    contain: inline-size;
  }

  .next {
    color: var(--accent);
    font-size: 11.5px;
    font-weight: 600;
  }

  .next svg {
    vertical-align: -1px;
  }
}
</style>
