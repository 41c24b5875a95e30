<script setup lang="ts">
import type { Action } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import { formatExact } from '@shared/words'
import { useLibrary } from './library'

defineProps<{ actions: readonly Action[] }>()

const library = useLibrary()
</script>

<template>
  <div class="bar row" role="group" aria-label="Selected designs">
    <b>{{ formatExact(library.selection.length) }} selected</b>
    <AppButton look="quiet" @click="library.select(library.shown.map(({ id }) => id))">Select all</AppButton>
    <AppButton look="quiet" @click="library.select([])">None</AppButton>
    <span class="grow" />
    <AppButton
      v-for="action in actions"
      :key="action.label"
      :icon="action.icon"
      :disabled="action.disabled"
      @click="action.run()"
      >{{ action.label }}</AppButton
    >
  </div>
</template>

<style scoped>
.bar {
  flex-wrap: wrap;
  padding: 8px 16px;
  border-top: 1px solid var(--line);
  background: var(--panel);
}
</style>
