<script setup lang="ts">
/** One part of a side panel. */
defineProps<{ title: string; aside?: string }>()
</script>

<template>
  <section class="stack" :aria-label="title">
    <div class="row">
      <h2 class="grow">{{ title }}</h2>
      <span v-if="aside" class="hint">{{ aside }}</span>
      <slot name="actions" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
section {
  gap: 8px;
  padding: 12px 16px 14px;
  border-bottom: 1px solid var(--line);
}

@media (height < 800px) {
  section {
    gap: 6px;
    padding-block: 8px 10px;
  }
}

h2 {
  font-size: 12.5px;
  overflow-wrap: anywhere;
}
</style>
