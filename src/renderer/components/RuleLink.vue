<script setup lang="ts">
import type { RuleId } from '@shared/figure'

/** `plain` names the rule without a link, where the rules cannot be opened. */
defineProps<{ rule: RuleId; plain?: boolean }>()
</script>

<template>
  <span v-if="plain" class="hint">rule {{ rule }}</span>
  <a v-else class="hint" :href="`#/rules/${rule}`">rule {{ rule }}</a>
</template>

<style scoped>
.hint {
  white-space: nowrap;
}

a:hover {
  color: var(--accent);
}
</style>
