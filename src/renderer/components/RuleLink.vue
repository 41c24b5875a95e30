<script setup lang="ts">
import type { RuleId } from '@shared/figure'

defineProps<{ rule: RuleId }>()
</script>

<template>
  <a class="hint" :href="`#/rules/${rule}`">rule {{ rule }}</a>
</template>

<style scoped>
a {
  white-space: nowrap;
}

a:hover {
  color: var(--accent);
}
</style>
