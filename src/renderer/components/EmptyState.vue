<script setup lang="ts">
import type { Component } from 'vue'

/** What a view is for, with the first step as its buttons. */
defineProps<{ icon: Component; title: string; text: string }>()
</script>

<template>
  <div class="empty">
    <span class="mark"><component :is="icon" :size="24" aria-hidden="true" /></span>
    <h2>{{ title }}</h2>
    <p>{{ text }}</p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  justify-items: center;
  gap: 8px;
  margin: auto;
  padding: 32px 16px;
  text-align: center;
}

.mark {
  display: grid;
  place-items: center;
  width: 52px;
  height: 52px;
  border-radius: 14px;
  background: var(--accent-wash);
  color: var(--accent);
}

h2 {
  font-size: 17px;
}

p {
  max-width: 480px;
  margin-bottom: 6px;
  color: var(--text-soft);
}
</style>
