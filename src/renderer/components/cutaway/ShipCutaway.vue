<script setup lang="ts">
import { titleOf } from '@shared/design/design'
import type { Figures } from '@shared/design/figures'
import { SLOTS, slotMark, type SlotId } from '@shared/design/slots'
import { slotLine } from '@shared/formats/slot-lines'
import { computed } from 'vue'

const props = defineProps<{
  figures: Figures
  look: 'screen' | 'paper' | 'thumbnail'
  selected?: SlotId | null
  flagged?: readonly SlotId[]
  damage?: Partial<Record<SlotId, 'disabled' | 'destroyed'>>
}>()
defineEmits<{ select: [slot: SlotId] }>()

const bays = computed(() =>
  SLOTS.map((slot, index) => {
    const family = slotLine(props.figures, slot)?.family
    const place = index % 7
    return {
      slot,
      x: 170 + Math.floor(index / 7) * 250 + (place % 4) * 58,
      y: place < 4 ? 70 : 128,
      colour: props.look === 'paper' ? '#000' : `var(--${family ?? 'line-strong'})`,
    }
  }),
)
</script>

<template>
  <svg
    role="img"
    :aria-label="`Cutaway of ${titleOf(figures.design)}`"
    viewBox="0 0 1000 250"
    style="width: 100%; height: 100%"
  >
    <path d="M30 125L160 55H920V195H160Z" fill="none" stroke="currentColor" />
    <g v-for="{ slot, x, y, colour } in bays" :key="slot" :data-slot="slot" @click="$emit('select', slot)">
      <rect
        :x
        :y
        width="52"
        height="52"
        rx="6"
        fill="transparent"
        :stroke-width="slot === selected ? 3 : 1"
        :style="{ stroke: colour }"
      />
      <text v-if="look !== 'thumbnail'" :x="x + 26" :y="y + 31" text-anchor="middle" fill="currentColor">
        {{ slotMark(slot) }}
      </text>
    </g>
  </svg>
</template>
