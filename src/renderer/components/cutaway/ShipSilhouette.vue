<script setup lang="ts">
import type { Figures } from '@shared/design/figures'
import { computed } from 'vue'
import { SHIP_VIEW } from '@shared/drawing/geometry'
import { drawingLayoutOf } from '@shared/drawing/layout/layout'
import { painted, type DrawingPalette } from '@shared/drawing/paint'
import { silhouetteOf } from '@shared/drawing/silhouette'

const props = defineProps<{ figures: Figures }>()

const BLACK = { fill: '#000' }
const PALETTE: DrawingPalette = {
  shell: BLACK,
  body: { ...BLACK, stroke: '#fff', 'stroke-width': 0.8 },
  solid: BLACK,
  line: { 'stroke-width': 1.6 },
  detail: { 'stroke-width': 0.8 },
}

const paths = computed(() => painted(silhouetteOf(drawingLayoutOf(props.figures)), PALETTE))
</script>

<template>
  <svg
    xmlns="http://www.w3.org/2000/svg"
    role="img"
    aria-label="Silhouette of a ship"
    :viewBox="SHIP_VIEW"
    style="display: block; width: 100%; height: 100%; background: #fff"
    fill="none"
    stroke="#000"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    <path v-for="(path, order) in paths" :key="order" v-bind="path" />
  </svg>
</template>
