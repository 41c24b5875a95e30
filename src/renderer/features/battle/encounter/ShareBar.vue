<script setup lang="ts">
/** Shares of a whole, from the left. It only illustrates figures that are given in words beside it. */
defineProps<{ parts: readonly { readonly share: number; readonly colour: string }[] }>()
</script>

<template>
  <div class="bar" aria-hidden="true">
    <span
      v-for="({ share, colour }, index) in parts"
      :key="index"
      :style="{ width: `${share * 100}%`, background: colour }"
    />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--chosen);
}
</style>
