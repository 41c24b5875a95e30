<script setup lang="ts">
import { counted } from '@shared/words'
import { computed } from 'vue'
import type { Hull } from './layout/hull'
import { COLOURS } from './paint'
import { pathOf, polyline } from './shapes'

const props = defineProps<{ hull: Hull; yards: number }>()

const Y = 243
const CAPTION_REACH = 128

const bar = computed(() => {
  const { bow, stern } = props.hull
  const middle = Math.round((bow + stern) / 2)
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
