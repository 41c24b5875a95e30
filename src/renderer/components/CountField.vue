<script setup lang="ts">
import FormField from './FormField.vue'
import StepperField from './StepperField.vue'

/** A whole number under its caption. */
defineProps<{ label: string; least?: number; most: number }>()
const value = defineModel<number>({ required: true })
</script>

<template>
  <FormField :label><StepperField v-model="value" :label :least :most /></FormField>
</template>
