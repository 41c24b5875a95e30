<script setup lang="ts">
import { Check, CircleAlert } from '@lucide/vue'

defineProps<{ state: 'saved' | 'saving' | 'failed' }>()
</script>

<template>
  <span class="status row" :class="state" role="status" aria-label="Save state">
    <component :is="state === 'failed' ? CircleAlert : Check" :size="15" aria-hidden="true" />
    {{ { saved: 'Saved', saving: 'Saving', failed: 'Not saved' }[state] }}
  </span>
</template>

<style scoped>
.status {
  gap: 5px;
  min-width: 66px;
  color: var(--text-soft);
  white-space: nowrap;
}

.saved svg {
  color: var(--good);
}

.failed {
  color: var(--error);
  font-weight: 600;
}
</style>
