<script setup lang="ts">
import { X } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue'
import AppButton from './AppButton.vue'

/** Open for as long as it is mounted. */
const { width = 520 } = defineProps<{ title: string; width?: number }>()
const emit = defineEmits<{ close: [] }>()

const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())
// Closing it first is what gives the focus back.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog
    ref="dialog"
    class="floating"
    :style="{ width: `${width}px` }"
    :aria-label="title"
    @cancel.prevent="emit('close')"
  >
    <h2>{{ title }}</h2>
    <div class="body stack"><slot /></div>
    <div v-if="$slots.actions" class="actions row"><slot name="actions" /></div>
    <AppButton class="close" data-safe look="quiet" :icon="X" label="Close" @click="emit('close')" />
  </dialog>
</template>

<style scoped>
dialog {
  display: flex;
  flex-direction: column;
  max-width: calc(100vw - 48px);
  max-height: calc(100vh - 48px);
  padding: 0;
}

dialog::backdrop {
  background: #05060899;
}

h2 {
  padding: 15px 52px 8px 20px;
  font-size: 16px;
  overflow-wrap: anywhere;
}

.body {
  min-height: 0;
  padding: 6px 20px 20px;
  overflow: auto;
}

.actions {
  justify-content: flex-end;
  padding: 12px 20px;
  border-top: 1px solid var(--line);
}

.close {
  position: absolute;
  top: 11px;
  right: 12px;
}
</style>
