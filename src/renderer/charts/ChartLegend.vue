<script setup lang="ts">
import type { Series } from './series'

defineProps<{ series: readonly Pick<Series, 'label' | 'colour' | 'dashed'>[] }>()
</script>

<template>
  <ul class="legend plain-list label">
    <li v-for="({ label, colour, dashed }, index) in series" :key="index" class="row">
      <span
        class="swatch"
        :style="{
          borderTop: `2px ${dashed ? 'dashed' : 'solid'} ${colour.startsWith('#') ? colour : `var(--${colour})`}`,
        }"
      />
      <span class="clipped">{{ label }}</span>
    </li>
  </ul>
</template>

<style scoped>
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
  min-width: 0;
}

li {
  gap: 6px;
}

.swatch {
  flex: none;
  width: 14px;
}
</style>
