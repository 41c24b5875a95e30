<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import BillPrice from './BillPrice.vue'
import type { ServiceAction } from './ship-actions'

defineProps<{ service: ServiceAction; look?: 'quiet' }>()
</script>

<template>
  <div class="service">
    <AppButton :look="look" small :icon="service.icon" :disabled="service.disabled" @click="service.run()">{{
      service.name
    }}</AppButton>
    <BillPrice v-if="!service.disabled" :name="service.name" :bill="service.bill" />
  </div>
</template>

<style scoped>
.service {
  display: flex;
  flex: none;
}
</style>
