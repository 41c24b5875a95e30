<script setup lang="ts">
import { X } from '@lucide/vue'
import AppButton from './AppButton.vue'

/** Long work: how far it has got, as a share and in words (the slot), and a way to stop it. */
defineProps<{ label: string; done: number }>()
const emit = defineEmits<{ cancel: [] }>()
</script>

<template>
  <div class="row">
    <span class="label clipped"><slot /></span>
    <progress :aria-label="label" :value="done" />
    <AppButton :icon="X" @click="emit('cancel')">Cancel</AppButton>
  </div>
</template>

<style scoped>
progress {
  flex: none;
  width: 140px;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  appearance: none;
}

::-webkit-progress-bar {
  background: var(--chosen);
}

::-webkit-progress-value {
  background: var(--accent);
}
</style>
