<script setup lang="ts">
import { CircleAlert, TriangleAlert, WandSparkles } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import RuleLink from '@renderer/components/RuleLink.vue'
import type { Problem } from '@shared/design/problems/problem'
import { useDesigner } from './designer'

defineProps<{ problem: Problem }>()

const designer = useDesigner()
</script>

<template>
  <div class="problem">
    <component
      :is="problem.severity === 'error' ? CircleAlert : TriangleAlert"
      :class="problem.severity"
      :size="15"
      role="img"
      :aria-label="problem.severity"
    />
    <p>{{ problem.message }} <RuleLink :rule="problem.rule" /></p>
    <AppButton
      v-if="problem.fix"
      look="warning"
      class="warning"
      small
      :icon="WandSparkles"
      v-on="designer.offer(problem.fix.label, problem.fix.result)"
    >
      {{ problem.fix.label }}
    </AppButton>
  </div>
</template>

<style scoped>
.problem {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  justify-items: start;
  gap: 5px 8px;
  font-size: 12.5px;
  overflow-wrap: anywhere;
}

.problem > svg {
  margin-top: 1px;
}

button {
  grid-column: 2;
}
</style>
