<script setup lang="ts">
import ChoiceField from '@renderer/components/ChoiceField.vue'
import { computed } from 'vue'
import { useOrders } from './orders'

const orders = useOrders()
const choices = computed(() => [
  { value: '', label: 'None' },
  ...orders.navies.map(({ name }) => ({ value: name, label: name })),
])
</script>

<template>
  <ChoiceField
    label="Navy"
    :choices="choices"
    :model-value="orders.navy?.name ?? ''"
    @update:model-value="orders.navyName = $event"
  />
</template>
