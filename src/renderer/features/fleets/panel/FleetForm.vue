<script setup lang="ts">
import ColourField from '@renderer/components/ColourField.vue'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import TextField from '@renderer/components/TextField.vue'
import type { Fleet } from '@shared/fleet/fleet'
import { parseMoney } from '@shared/quantities'
import { success, type Result } from '@shared/result'
import { formatMoney, formatPercent } from '@shared/words'
import { computed } from 'vue'
import { useFleetEditor } from '../editor'
import LevelMeter from '../LevelMeter.vue'
import MoneyField from '../MoneyField.vue'

const editor = useFleetEditor()
const spent = computed(() => editor.totals.cost.value / editor.fleet.budget)

function set<Field extends keyof Fleet>(field: Field, value: Fleet[Field]): void {
  if (value !== editor.fleet[field]) editor.apply({ ...editor.fleet, [field]: value }, field)
}

const readBudget = (text: string): Result<number> =>
  text.trim() ? parseMoney(text, { least: 0 }) : success(0)
const writeBudget = (dollars: number): string => (dollars > 0 ? formatMoney(dollars) : '')
</script>

<template>
  <PanelSection title="Allegiance">
    <FormField label="Faction">
      <TextField
        data-first
        label="Faction"
        :model-value="editor.fleet.faction"
        @update:model-value="set('faction', $event)"
      />
    </FormField>
    <ColourField :model-value="editor.fleet.colour" @update:model-value="set('colour', $event)" />
  </PanelSection>
  <PanelSection title="Budget" :aside="editor.fleet.budget > 0 ? `${formatPercent(spent)} spent` : undefined">
    <QuantityField
      label="Budget"
      placeholder="None, or such as $2.5B"
      :parse="readBudget"
      :format="writeBudget"
      :model-value="editor.fleet.budget"
      @update:model-value="set('budget', $event)"
    />
    <LevelMeter v-if="editor.fleet.budget > 0" :share="spent" :colour="spent > 1 ? 'warning' : 'accent'" />
  </PanelSection>
  <PanelSection title="Purse" aside="Pays its ships’ bills">
    <MoneyField
      label="Purse"
      placeholder="None, or such as $40M"
      :model-value="editor.fleet.purse"
      @update:model-value="set('purse', $event)"
    />
  </PanelSection>
  <PanelSection title="GM notes" aside="Left off players’ handouts">
    <TextField
      label="Fleet notes"
      :rows="7"
      :model-value="editor.fleet.notes"
      @update:model-value="set('notes', $event)"
    />
  </PanelSection>
</template>
