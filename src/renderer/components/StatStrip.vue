<template>
  <section class="strip" aria-label="Totals"><slot /></section>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  padding: 11px 0;
  border-bottom: 1px solid var(--line);
}
</style>
