<script setup lang="ts" generic="T extends string | number">
import type { Choice } from './choice'
import FormField from './FormField.vue'
import SelectField from './SelectField.vue'

/** A list of choices under its caption. */
defineProps<{ label: string; choices: readonly Choice<T>[] }>()
const value = defineModel<T>({ required: true })
</script>

<template>
  <FormField :label><SelectField v-model="value" :label :choices /></FormField>
</template>
