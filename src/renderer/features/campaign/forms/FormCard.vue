<script setup lang="ts">
import RuleLink from '@renderer/components/RuleLink.vue'
import type { RuleId } from '@shared/figure'

defineProps<{ title: string; rule?: RuleId }>()
</script>

<template>
  <section class="panel stack" :aria-label="title">
    <div class="row">
      <h2 class="grow">{{ title }}</h2>
      <RuleLink v-if="rule" :rule="rule" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
section {
  flex: none;
  padding: 12px 16px 14px;
}
</style>
