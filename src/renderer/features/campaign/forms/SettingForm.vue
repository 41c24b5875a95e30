<script setup lang="ts">
import CheckField from '@renderer/components/CheckField.vue'
import { choicesFrom } from '@renderer/components/choice'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import FormField from '@renderer/components/FormField.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import TextField from '@renderer/components/TextField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { UNIT_SYSTEMS } from '@shared/flight/readout'
import { hexKm } from '@shared/flight/scales'
import { parseDistance, parseNumber, parseTime } from '@shared/quantities'
import { SETTING_LIMITS, type CustomScale } from '@shared/rules/campaign'
import { coreRules } from '@shared/rules/core'
import { TO_HIT_METHODS, MOVEMENTS } from '@shared/rules/options'
import { formatDuration, formatExact, formatKm } from '@shared/words'
import { computed } from 'vue'
import { useDraft } from '../draft'
import BattleStartFields from './BattleStartFields.vue'
import BookList from './BookList.vue'
import PresetFields from './PresetFields.vue'
import TechnologyFields from './TechnologyFields.vue'
import TripList from './TripList.vue'

const CUSTOM = 'custom'

const draft = useDraft()
const campaign = computed(() => draft.campaign)
const scale = computed((): CustomScale => {
  const inUse = draft.rules.campaign.scale
  return { hexKm: hexKm(inUse), roundSeconds: inUse.roundSeconds }
})
const scales = computed(() => [
  ...draft.rules.flight.scales.slice(0, coreRules.flight.scales.length).map((one) => ({
    value: one.id,
    label: one.name,
    hint: `${formatKm(hexKm(one))}, ${formatDuration(one.roundSeconds)}`,
  })),
  { value: CUSTOM, label: 'Custom' },
])

function resize(part: keyof CustomScale, amount: number): void {
  draft.set('scale', { ...scale.value, [part]: amount }, part)
}
</script>

<template>
  <TitledPanel title="Setting" rule="F12" form>
    <PresetFields />
    <div class="fields">
      <TechnologyFields />
      <FormField label="Display units">
        <SegmentedControl
          class="units"
          label="Display units"
          :choices="choicesFrom(UNIT_SYSTEMS)"
          :model-value="campaign.units"
          @update:model-value="draft.set('units', $event)"
        />
      </FormField>
    </div>
    <FormField label="Notes" aside="never put in a file for players">
      <TextField
        label="Notes"
        :rows="3"
        :model-value="draft.applied.notes"
        @update:model-value="draft.describe('notes', $event)"
      />
    </FormField>
  </TitledPanel>
  <TitledPanel title="At the table" rule="F2" form>
    <div class="fields">
      <ChoiceField
        label="Map scale"
        :choices="scales"
        :model-value="typeof campaign.scale === 'string' ? campaign.scale : CUSTOM"
        @update:model-value="draft.set('scale', $event === CUSTOM ? scale : $event)"
      />
      <FormField label="One hex">
        <QuantityField
          label="One hex"
          :parse="(text) => parseDistance(text, SETTING_LIMITS.hexKm)"
          :format="(km) => `${formatExact(km)} km`"
          :model-value="scale.hexKm"
          @update:model-value="resize('hexKm', $event)"
        />
      </FormField>
      <FormField label="One round">
        <QuantityField
          label="One round"
          :parse="(text) => parseTime(text, { ...SETTING_LIMITS.roundSeconds, unit: 's' })"
          :format="(seconds) => `${formatExact(seconds)} s`"
          :model-value="scale.roundSeconds"
          @update:model-value="resize('roundSeconds', $event)"
        />
      </FormField>
      <ChoiceField
        label="Movement"
        :choices="choicesFrom(MOVEMENTS)"
        :model-value="campaign.movement"
        @update:model-value="draft.set('movement', $event)"
      />
      <ChoiceField
        label="To hit"
        :choices="choicesFrom(TO_HIT_METHODS)"
        :model-value="campaign.toHit"
        @update:model-value="draft.set('toHit', $event)"
      />
      <FormField label="Stardrive spin-up" aside="minutes">
        <QuantityField
          label="Stardrive spin-up"
          :parse="(text) => parseNumber(text, SETTING_LIMITS.spinUpMinutes)"
          :format="formatExact"
          :model-value="campaign.stardriveSpinUpMinutes"
          @update:model-value="draft.set('stardriveSpinUpMinutes', $event, 'spin-up')"
        />
      </FormField>
    </div>
    <BattleStartFields />
    <CheckField
      label="Count fuel in thrust points"
      hint="Adds them to each ship’s stat line."
      :model-value="campaign.countsThrustPoints"
      @update:model-value="draft.set('countsThrustPoints', $event)"
    />
  </TitledPanel>
  <BookList />
  <TripList />
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 10px 14px;
}

.units {
  align-self: start;
}
</style>
