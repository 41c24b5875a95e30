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
      <span class="hint note" :class="{ warning: alert, covered: next }">{{ note }}</span>
    </template>
    <div class="stack"><slot /></div>
  </AppPopover>
</template>

<style>
/* Not scoped: the button is the popover's. */
.tile {
  display: grid;
  flex: auto;
  grid-template-columns: minmax(min-content, 1fr);
  min-width: min-content;
  padding: 0 6px 0 clamp(9px, 2vw - 13px, 16px);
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

  .next,
  .note {
    grid-area: 3 / 1;
    height: 16px;
  }

  /* Short of room, the note is cut and the figure stays whole. */
  .note {
    display: -webkit-box;
    overflow: hidden;
    word-break: break-all;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 1;
  }

  .covered {
    visibility: hidden;
  }

  /* A preview must not resize its tile, or the whole strip would shift. */
  .next {
    contain: inline-size;
    color: var(--accent);
    font-size: 11.5px;
    font-weight: 600;
  }

  .next svg {
    vertical-align: -1px;
  }
}
</style>
