<script setup lang="ts">
import { shapeOfSide } from './map/side-shapes'

defineProps<{ side: number; colour?: string }>()
</script>

<template>
  <svg width="15" height="15" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
    <path :d="shapeOfSide(side)" :fill="colour" fill-opacity="0.35" :stroke="colour" stroke-width="0.28" />
  </svg>
</template>
