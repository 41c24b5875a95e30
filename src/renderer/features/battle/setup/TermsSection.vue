<script setup lang="ts">
import CheckField from '@renderer/components/CheckField.vue'
import { choicesFrom } from '@renderer/components/choice'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import SelectField from '@renderer/components/SelectField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import type { Terms } from '@shared/battle/forces'
import type { Setup } from '@shared/battle/setup'
import { customScale, hexKm } from '@shared/flight/scales'
import { parseDistance, parseTime } from '@shared/quantities'
import { OPTIONS } from '@shared/rules/editable/terms'
import { TO_HIT_METHODS, MOVEMENTS, type Options } from '@shared/rules/options'
import type { Rules } from '@shared/rules/rules'
import { formatDuration, formatKm } from '@shared/words'
import { computed } from 'vue'
import { LAST_SEED } from './plan'

const props = defineProps<{ setup: Setup; rules: Rules }>()
const terms = defineModel<Terms>({ required: true })

const MOVEMENT_CHOICES = choicesFrom({ ...MOVEMENTS, mapless: 'No map: miniatures' })
/** Those of construction belong to the designs, and not to one battle. */
const SWITCHES = (Object.keys(OPTIONS) as (keyof Options)[]).filter(
  (key) => !OPTIONS[key].rule.startsWith('C'),
)

const scales = computed(() => {
  const { campaign, flight } = props.rules
  const listed = flight.scales.map((scale) => ({
    scale,
    label: scale.id === campaign.scale.id ? `${scale.name} (the campaign’s)` : scale.name,
  }))
  const own =
    terms.value.scale && !flight.scales.includes(terms.value.scale)
      ? [{ scale: terms.value.scale, label: 'As typed' }]
      : []
  return [{ scale: undefined, label: 'Fitted to the fleets' }, ...listed, ...own].map((choice, value) => ({
    ...choice,
    value,
  }))
})

const change = (changes: Terms): void => void (terms.value = { ...terms.value, ...changes })
</script>

<template>
  <PanelSection title="Rules" :aside="rules.campaign.name">
    <div class="fields two">
      <FormField label="Movement">
        <SelectField
          label="Movement"
          :choices="MOVEMENT_CHOICES"
          :model-value="setup.mapless ? 'mapless' : setup.movement"
          @update:model-value="
            change($event === 'mapless' ? { mapless: true } : { mapless: false, movement: $event })
          "
        />
      </FormField>
      <FormField label="To hit">
        <SelectField
          label="To hit"
          :choices="choicesFrom(TO_HIT_METHODS)"
          :model-value="setup.toHit"
          @update:model-value="change({ toHit: $event })"
        />
      </FormField>
    </div>
    <FormField label="Scale">
      <SelectField
        label="Scale"
        :choices="scales"
        :model-value="scales.findIndex(({ scale }) => scale === terms.scale)"
        @update:model-value="change({ scale: scales[$event]?.scale })"
      />
    </FormField>
    <div class="fields two">
      <FormField label="A hex">
        <QuantityField
          label="A hex"
          :model-value="hexKm(setup.scale)"
          :parse="(text) => parseDistance(text, { positive: true, unit: 'km' })"
          :format="formatKm"
          @update:model-value="change({ scale: customScale($event, setup.scale.roundSeconds) })"
        />
      </FormField>
      <FormField label="A round">
        <QuantityField
          label="A round"
          :model-value="setup.scale.roundSeconds"
          :parse="(text) => parseTime(text, { positive: true, unit: 's' })"
          :format="formatDuration"
          @update:model-value="change({ scale: customScale(hexKm(setup.scale), $event) })"
        />
      </FormField>
    </div>
    <details>
      <summary>Options</summary>
      <div class="stack">
        <CheckField
          label="Small craft start in flights"
          :model-value="terms.inFlights ?? true"
          @update:model-value="change({ inFlights: $event })"
        />
        <CheckField
          v-for="key in SWITCHES"
          :key
          :label="OPTIONS[key].label"
          :hint="OPTIONS[key].effect"
          :model-value="setup.options[key] ?? false"
          @update:model-value="change({ options: { ...terms.options, [key]: $event } })"
        />
        <FormField label="Seed of the dice">
          <StepperField
            label="Seed of the dice"
            :most="LAST_SEED"
            :model-value="setup.seed"
            @update:model-value="change({ seed: $event })"
          />
        </FormField>
      </div>
    </details>
  </PanelSection>
</template>
