<script setup lang="ts">
/** The bar along a screen's foot: what needs attention, and `state` at its end. */
defineProps<{ label: string; state: string }>()
</script>

<template>
  <section class="bar row" :aria-label="label">
    <slot />
    <p class="hint state">{{ state }}</p>
    <slot name="end" />
  </section>
</template>

<style scoped>
.bar {
  flex: none;
  gap: 12px;
  height: 42px;
  padding: 0 16px;
  border-top: 1px solid var(--line);
  background: var(--panel);
}

.bar :deep(.tally) {
  flex: none;
  font-weight: 600;
}

.bar :deep(.tally:hover) {
  text-decoration: underline;
}

.state {
  flex: none;
  margin-left: auto;
}
</style>
