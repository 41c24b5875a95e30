<script setup lang="ts">
import type { RuleId } from '@shared/figure'
import RuleLink from './RuleLink.vue'

defineProps<{
  title: string
  rule?: RuleId
  aside?: string
  /** It takes the height that is spare, and gives it to its chart. */
  chart?: boolean
  /** It holds fields, which need more room between them than figures do. */
  form?: boolean
}>()
</script>

<template>
  <section class="panel stack" :class="{ tall: chart, roomy: form }" :aria-label="title">
    <div class="row">
      <h2 class="clipped">{{ title }}</h2>
      <span class="hint grow">{{ aside }}</span>
      <slot name="actions" />
      <RuleLink v-if="rule" :rule="rule" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
section {
  flex: none;
  gap: 6px;
  padding: 10px 14px;
  overflow-wrap: anywhere;
}

h2 {
  flex: none;
  max-width: 70%;
}

.roomy {
  gap: 10px;
  padding: 12px 16px 14px;
  overflow-wrap: normal;
}

.tall {
  flex: 1 0 auto;
}

.tall > :deep(.chart) {
  flex: 1 0 210px;
}

section :deep(.figures tbody tr) {
  border-top: 1px solid var(--line);
}

section :deep(.figures tr[aria-current='true']) {
  background: var(--accent-wash);
  box-shadow:
    -8px 0 var(--accent-wash),
    8px 0 var(--accent-wash);
}

section :deep(tr[aria-current='true'] > *) {
  font-weight: 600;
}

section :deep(.prose :is(th, td)) {
  text-align: left;
}
</style>
