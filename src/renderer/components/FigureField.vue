<script setup lang="ts">
import type { Result } from '@shared/result'
import FormField from './FormField.vue'
import QuantityField from './QuantityField.vue'

/** A typed figure under its caption. */
defineProps<{ label: string; parse: (text: string) => Result<number>; format: (value: number) => string }>()
const value = defineModel<number>({ required: true })
</script>

<template>
  <FormField :label="label">
    <QuantityField v-model="value" :label="label" :parse="parse" :format="format" />
  </FormField>
</template>
