<script setup lang="ts">
import type { Readout } from '@shared/flight/readout'
import { SETTING_LIMITS } from '@shared/rules/campaign'
import { speedField } from './figure-fields'
import FigureField from './FigureField.vue'

const { label = 'Closing speed' } = defineProps<{ readout: Readout; label?: string }>()
const closingKms = defineModel<number>({ required: true })
</script>

<template>
  <FigureField v-model="closingKms" :label v-bind="speedField(readout, SETTING_LIMITS.closingKms)" />
</template>
