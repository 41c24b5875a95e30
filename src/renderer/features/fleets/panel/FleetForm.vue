<script setup lang="ts">
import { Check } from '@lucide/vue'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import TextField from '@renderer/components/TextField.vue'
import { FLEET_COLOURS, type Fleet } from '@shared/fleet/fleet'
import { parseMoney } from '@shared/quantities'
import { success, type Result } from '@shared/result'
import { formatMoney, formatPercent } from '@shared/words'
import { computed } from 'vue'
import { useFleetEditor } from '../editor'
import LevelMeter from '../LevelMeter.vue'

const COLOUR_NAMES = ['Blue', 'Red', 'Green', 'Amber', 'Violet', 'Pink', 'Cyan', 'Grey']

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
    <FormField label="Colour">
      <div class="row swatches" role="group" aria-label="Colour">
        <button
          v-for="(colour, index) in FLEET_COLOURS"
          :key="colour"
          type="button"
          :style="{ background: colour }"
          :aria-label="COLOUR_NAMES[index]"
          :aria-pressed="colour === editor.fleet.colour"
          @click="set('colour', colour)"
        >
          <Check v-if="colour === editor.fleet.colour" :size="15" :stroke-width="3" aria-hidden="true" />
        </button>
      </div>
    </FormField>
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
  <PanelSection title="GM notes" aside="Left off players’ handouts">
    <TextField
      label="Fleet notes"
      :rows="7"
      :model-value="editor.fleet.notes"
      @update:model-value="set('notes', $event)"
    />
  </PanelSection>
</template>

<style scoped>
.swatches button {
  display: grid;
  flex: 1;
  place-items: center;
  height: 26px;
  border-radius: var(--radius);
  color: #0e1014;
}
</style>
