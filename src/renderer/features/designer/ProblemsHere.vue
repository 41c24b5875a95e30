<script setup lang="ts">
import type { Problem } from '@shared/design/problems/problem'
import { computed } from 'vue'
import { useDesigner } from './designer'
import ProblemLine from './ProblemLine.vue'

/** The problems that belong to one form or slot, shown in it. */
const props = defineProps<{ belongs: (problem: Problem) => boolean }>()

const designer = useDesigner()
const problems = computed(() => designer.ship.problems.filter(props.belongs))
</script>

<template>
  <div v-if="problems.length > 0" class="here stack">
    <ProblemLine v-for="(problem, index) in problems" :key="index" :problem="problem" />
  </div>
</template>

<style scoped>
.here {
  padding: 12px 16px;
  border-bottom: 1px solid var(--line);
  background: color-mix(in srgb, var(--warning) 5%, var(--panel));
}
</style>
