<script setup lang="ts">
import { computed } from 'vue'
import { CardFace } from './CardFace'
import { LAYOUTS, PAPERS } from '@shared/cards/options'
import type { Page } from '@shared/cards/pages'

const { page } = defineProps<{ page: Page }>()

const paper = computed(() => PAPERS[page.paper])
const grid = computed(() => LAYOUTS[page.layout])

function placeOf(index: number): Record<string, string> {
  const { across, down, margin } = grid.value
  return {
    left: `${((index % across) * paper.value.width) / across + margin}px`,
    top: `${(Math.floor(index / across) * paper.value.height) / down + margin}px`,
  }
}
</script>

<template>
  <div class="paper" :style="{ width: `${paper.width}px`, height: `${paper.height}px` }">
    <article
      v-for="(face, index) in page.faces"
      :key="index"
      :aria-label="face.label"
      :style="placeOf(index)"
    >
      <CardFace :face />
    </article>
    <svg
      v-if="grid.down > 1"
      class="cut-marks"
      :width="paper.width"
      :height="paper.height"
      aria-hidden="true"
    >
      <line :y1="paper.height / 2" :y2="paper.height / 2" :x2="paper.width" />
      <line v-if="grid.across > 1" :x1="paper.width / 2" :x2="paper.width / 2" :y2="paper.height" />
    </svg>
  </div>
</template>
