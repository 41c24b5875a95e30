<script setup lang="ts">
import ServiceButton from '../ServiceButton.vue'
import type { ShipActions } from '../ship-actions'

defineProps<{ actions: ShipActions }>()
</script>

<template>
  <div class="services">
    <ServiceButton
      v-for="service in [actions.repair, actions.refuel, actions.rearm]"
      :key="service.name"
      :service="service"
    />
  </div>
</template>

<style scoped>
/* It keeps room for the prices, so that the form below does not move when damage is marked in it. */
.services {
  display: grid;
  grid-template: 50px / repeat(3, minmax(0, 1fr));
  gap: 8px;
  margin-bottom: -10px;
}

.services > * {
  flex-direction: column;
}
</style>
