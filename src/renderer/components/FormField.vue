<script setup lang="ts">
/** A caption over a control, which carries its own accessible name. */
defineProps<{ label: string; aside?: string }>()
</script>

<template>
  <div class="field">
    <div class="row">
      <span class="label grow" aria-hidden="true">{{ label }}</span>
      <span v-if="aside" class="hint">{{ aside }}</span>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.field {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-width: 0;
}
</style>
