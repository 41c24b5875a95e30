<script setup lang="ts">
import { Check, CircleAlert } from '@lucide/vue'
import { isTypingPending } from '@renderer/pending-typing'
import { computed } from 'vue'

const props = defineProps<{ state: 'saved' | 'saving' | 'failed' }>()
const shown = computed(() => (props.state === 'saved' && isTypingPending.value ? 'saving' : props.state))
</script>

<template>
  <span class="status row" :class="shown" role="status" aria-label="Save state">
    <component :is="state === 'failed' ? CircleAlert : Check" :size="15" aria-hidden="true" />
    {{ { saved: 'Saved', saving: 'Saving', failed: 'Not saved' }[shown] }}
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
