<script setup lang="ts">
import { titleOf } from '@shared/design/design'
import type { Figures } from '@shared/design/figures'
import { computed } from 'vue'
import { drawingOf } from '@shared/drawing/drawing'
import { SHIP_VIEW } from '@shared/drawing/geometry'
import { drawingLayoutOf } from '@shared/drawing/layout/layout'
import { COLOURS, merged, painted, PALETTES } from '@shared/drawing/paint'

/** The cutaway for a list: no marks, and one path for all that is painted alike. */
const props = defineProps<{ figures: Figures }>()

const groups = computed(() =>
  merged(drawingOf(drawingLayoutOf(props.figures), { hatched: false }), PALETTES.thumbnail)
    .map(({ hue, inks }) => ({ color: COLOURS[hue], paths: painted(inks, PALETTES.thumbnail) }))
    .filter(({ paths }) => paths.length),
)
</script>

<template>
  <svg
    role="img"
    :aria-label="`Cutaway of ${titleOf(figures.design)}`"
    :viewBox="SHIP_VIEW"
    style="display: block; width: 100%; height: 100%; pointer-events: none"
    fill="none"
    stroke="currentColor"
    stroke-width="2.6"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    <g v-for="({ color, paths }, index) in groups" :key="index" :style="{ color }">
      <path v-for="(path, order) in paths" :key="order" v-bind="path" />
    </g>
  </svg>
</template>
