<script setup lang="ts">
/** A screen's top bar. Without a title, the screen supplies its own heading. */
defineProps<{ title?: string }>()
</script>

<template>
  <header class="row">
    <h1 v-if="title">{{ title }}</h1>
    <slot />
    <div class="row actions"><slot name="actions" /></div>
  </header>
</template>

<style scoped>
header {
  flex: none;
  gap: 10px;
  height: 52px;
  padding: 0 16px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

h1 {
  flex: none;
  margin-right: 10px;
}

.actions {
  flex: none;
  margin-left: auto;
}
</style>
