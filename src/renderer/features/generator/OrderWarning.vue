<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'

defineProps<{ messages: readonly string[] }>()
</script>

<template>
  <div class="banner" role="alert">
    <TriangleAlert class="warning" :size="16" aria-hidden="true" />
    <div>
      <p v-for="message in messages" :key="message">{{ message }}</p>
    </div>
  </div>
</template>

<style scoped>
.banner {
  display: flex;
  flex: none;
  gap: 10px;
  padding: 10px 16px;
  border-bottom: 1px solid var(--line);
  background: color-mix(in srgb, var(--warning) 9%, var(--background));
}

svg {
  margin-top: 1px;
}
</style>
