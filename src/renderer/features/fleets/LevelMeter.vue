<script setup lang="ts">
/** Always stands beside the same figure in words. `colour` is a token's name. */
defineProps<{ share: number; colour: string }>()
</script>

<template>
  <span class="meter" aria-hidden="true">
    <span :style="{ width: `${Math.min(Math.max(share, 0), 1) * 100}%`, background: `var(--${colour})` }" />
  </span>
</template>

<style scoped>
.meter {
  display: flex;
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--chosen);
}
</style>
