<script setup lang="ts">
import { houseRulesOver } from '@shared/presentation/campaign-changes'
import type { Entry } from '@shared/rules/entry'
import type { Rules } from '@shared/rules/rules'
import { computed } from 'vue'

/** Names the campaign's changes that a screen's answers may rest on: to these entries, and to every ship. */
const props = defineProps<{ rules: Rules; entries: readonly Entry[] }>()

const changes = computed(() =>
  houseRulesOver(props.entries, props.rules).map(({ label, text }) => `${label}: ${text}`),
)
</script>

<template>
  <p v-if="changes.length > 0" class="strip label" role="note" tabindex="0">
    <b>Campaign rules</b> · {{ changes.join(' · ') }}
  </p>
</template>

<style scoped>
.strip {
  flex: none;
  max-height: 60px;
  padding: 6px 16px;
  overflow-y: auto;
  border-top: 1px solid var(--line);
  background: var(--accent-wash);
  outline-offset: -2px;
}
</style>
