<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import type { Undoable } from '@renderer/action'
import AppButton from './AppButton.vue'

defineProps<{ history: Undoable }>()
</script>

<template>
  <span class="row" data-repeats data-safe>
    <AppButton look="quiet" :icon="Undo2" label="Undo" :disabled="!history.canUndo" @click="history.undo()" />
    <AppButton look="quiet" :icon="Redo2" label="Redo" :disabled="!history.canRedo" @click="history.redo()" />
  </span>
</template>

<style scoped>
span {
  gap: 0;
}
</style>
