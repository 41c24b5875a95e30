<script setup lang="ts">
import { counted } from '@shared/words'
import { computed } from 'vue'
import { AXIS, centreOfBox, HEIGHT, type Box } from '@shared/drawing/geometry'
import type { HullOutline } from '@shared/drawing/layout/hull'
import { COLOURS } from '@shared/drawing/paint'
import { pathOf, polyline } from '@shared/drawing/shapes'

const props = defineProps<{
  hull: HullOutline
  yards: number
  /** The selected system's label, which the caption makes way for. */
  label?: Box
}>()

const Y = HEIGHT - 10
const CAPTION_REACH = 128

function captionAt(middle: number, label: Box | undefined): number {
  if (!label || label.y < AXIS) return middle
  return centreOfBox(label)[0] < middle
    ? Math.max(middle, label.x + label.w + CAPTION_REACH)
    : Math.min(middle, label.x - CAPTION_REACH)
}

const bar = computed(() => {
  const { bow, stern } = props.hull
  const middle = Math.round(captionAt((bow + stern) / 2, props.label))
  const half = (end: number, gap: number): string =>
    pathOf([polyline([end, Y - 4, end, Y + 4]), polyline([end, Y, middle + gap, Y])])
  return { middle, d: half(bow, -CAPTION_REACH) + half(stern, CAPTION_REACH) }
})
</script>

<template>
  <g :style="{ color: COLOURS.empty }">
    <path :d="bar.d" stroke-width="1" opacity="0.45" />
    <text :x="bar.middle" :y="Y + 3.5" fill="currentColor" stroke="none" font-weight="400">
      {{ counted(yards, 'yard') }} long · outline thickness shows cDR
    </text>
  </g>
</template>
