<script setup lang="ts">
import FormField from '@renderer/components/FormField.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import { parseMoney } from '@shared/quantities'
import { formatMoney } from '@shared/words'

const budget = defineModel<number>({ required: true })
</script>

<template>
  <FormField label="Budget" aside="ordnance counts, fuel does not">
    <QuantityField
      v-model="budget"
      label="Budget"
      :parse="(text) => parseMoney(text, { positive: true })"
      :format="formatMoney"
    />
  </FormField>
</template>
