<script setup lang="ts">
import FormField from '@renderer/components/FormField.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { computed } from 'vue'
import { useOrders } from './orders'

const orders = useOrders()
const choices = computed(() => [
  { value: '', label: 'None' },
  ...orders.navies.map(({ name }) => ({ value: name, label: name })),
])
</script>

<template>
  <FormField label="Navy">
    <SelectField
      label="Navy"
      :choices="choices"
      :model-value="orders.navy?.name ?? ''"
      @update:model-value="orders.navyName = $event"
    />
  </FormField>
</template>
