<script setup lang="ts">
import { UNIT_SYSTEMS, type Readout, type UnitSystem } from '@shared/flight/readout'
import type { MapScale } from '@shared/rules/flight'
import { choicesFrom } from './choice'
import SegmentedControl from './SegmentedControl.vue'
import SelectField from './SelectField.vue'

defineProps<{ readout: Readout; scales: readonly MapScale[] }>()
defineEmits<{ units: [units: UnitSystem]; scale: [id: string] }>()
</script>

<template>
  <SegmentedControl
    label="Units"
    :choices="choicesFrom(UNIT_SYSTEMS)"
    :model-value="readout.units"
    @update:model-value="$emit('units', $event)"
  />
  <SelectField
    class="scale"
    label="Map scale"
    :choices="scales.map(({ id, name }) => ({ value: id, label: `Map: ${name}` }))"
    :model-value="readout.scale.id"
    @update:model-value="$emit('scale', $event)"
  />
</template>

<style scoped>
.scale {
  width: 120px;
}
</style>
