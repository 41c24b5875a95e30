<script setup lang="ts">
import { titleOf } from '@shared/design/design'
import type { Figures } from '@shared/design/figures'
import { computed } from 'vue'
import { drawingLayoutOf } from '@shared/drawing/layout/layout'
import { painted } from '@shared/drawing/paint'
import { TOKEN_SIZE, tokenOf } from '@shared/drawing/token'

const props = defineProps<{ figures: Figures; colour: string }>()

// A token lies on somebody else's map, so it takes nothing from the theme.
const SPACE = '#11141b'

const paths = computed(() =>
  painted(tokenOf(drawingLayoutOf(props.figures)), {
    glow: { fill: '#9fd0ff', stroke: 'none', opacity: 0.7 },
    shell: { fill: '#8794a9' },
    body: { fill: '#dbe1eb' },
    solid: { fill: props.colour, 'stroke-width': 0.9 },
    plate: { fill: '#aab5c6', 'stroke-width': 0.6 },
    lit: { fill: props.colour, stroke: 'none' },
  }),
)
</script>

<template>
  <svg
    xmlns="http://www.w3.org/2000/svg"
    role="img"
    :aria-label="`${titleOf(figures.design)}, from above`"
    :viewBox="`0 0 ${TOKEN_SIZE} ${TOKEN_SIZE}`"
    style="display: block; width: 100%; height: 100%"
    fill="none"
    :stroke="SPACE"
    stroke-width="1.2"
    stroke-linejoin="round"
  >
    <circle
      :cx="TOKEN_SIZE / 2"
      :cy="TOKEN_SIZE / 2"
      :r="TOKEN_SIZE / 2 - 3"
      :fill="SPACE"
      :stroke="colour"
      stroke-width="6"
    />
    <path v-for="(path, order) in paths" :key="order" v-bind="path" />
  </svg>
</template>
