<script setup lang="ts">
import type { Stat } from '@shared/presentation/stat-line'
import FigureTerms from './FigureTerms.vue'

defineProps<{ stats: readonly Stat[] }>()
</script>

<template>
  <template v-for="{ label, text, figure, format, caveat } in stats" :key="label">
    <FigureTerms v-if="figure" :label="label" :figure="figure" :format="format" />
    <p v-else class="row">
      <b class="grow">{{ label }}</b> {{ text }}
    </p>
    <p v-if="caveat" class="hint">{{ caveat }}</p>
  </template>
</template>
