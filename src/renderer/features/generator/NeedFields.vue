<script setup lang="ts">
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import { success } from '@shared/result'
import { NEEDS, type NeedId, type Needs } from '@shared/generator/needs'

/** The slot holds a note on what the needs apply to. */
defineProps<{ unmet?: readonly NeedId[] }>()
const needs = defineModel<Needs>({ required: true })

const SHOWN: readonly NeedId[] = [
  'accelerationG',
  'deltaVKms',
  'cargoTons',
  'hangarTons',
  'berths',
  'ftlRating',
]
</script>

<template>
  <PanelSection title="At least" aside="blank for no need">
    <div class="needs">
      <FormField
        v-for="id in SHOWN"
        :key="id"
        :label="NEEDS[id].label"
        :aside="unmet?.includes(id) ? 'not met' : ''"
      >
        <QuantityField
          :label="NEEDS[id].label"
          placeholder="any"
          :model-value="needs[id] ?? 0"
          :parse="(text) => (text.trim() === '' ? success(0) : NEEDS[id].parse(text))"
          :format="(amount) => (amount > 0 ? NEEDS[id].format(amount) : '')"
          @update:model-value="needs = { ...needs, [id]: $event }"
        />
      </FormField>
    </div>
    <slot />
  </PanelSection>
</template>

<style scoped>
.needs {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px 10px;
}

.needs :deep(.row > .hint) {
  color: var(--warning);
}
</style>
