<script setup lang="ts">
import { hpTone } from './wording'

/** Always stands beside the same figure in words. */
defineProps<{ share: number }>()
</script>

<template>
  <span class="bar" aria-hidden="true">
    <span :style="{ width: `${Math.max(share, 0) * 100}%`, background: `var(--${hpTone(share)})` }" />
  </span>
</template>

<style scoped>
.bar {
  display: flex;
  height: 3px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--line-strong);
}
</style>
