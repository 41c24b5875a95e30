<script setup lang="ts">
import CampaignField from '@renderer/components/CampaignField.vue'
import CheckField from '@renderer/components/CheckField.vue'
import { choicesFrom } from '@renderer/components/choice'
import { KM_FIELD } from '@renderer/components/figure-fields'
import FigureField from '@renderer/components/FigureField.vue'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import CountField from '@renderer/components/CountField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import { editable } from '@renderer/editable'
import { useCampaigns } from '@renderer/stores/campaigns'
import { useEncounters } from '@renderer/stores/encounters'
import { usualScaleOf } from '@shared/battle/forces'
import type { EncounterTerms } from '@shared/encounter/encounter'
import { customScale, hexKm } from '@shared/flight/scales'
import { MAX_SEED } from '@shared/generator/choosing'
import { parseTime } from '@shared/quantities'
import { OPTIONS } from '@shared/rules/editable/terms'
import { TO_HIT_METHODS, MOVEMENTS, type Options } from '@shared/rules/options'
import type { InCampaign } from '@shared/stored'
import { formatDuration } from '@shared/words'
import { dequal } from 'dequal/lite'
import { computed } from 'vue'
import { useEncounterEditor } from './editor'

const MOVEMENT_CHOICES = choicesFrom({ ...MOVEMENTS, mapless: 'No map: miniatures' })
/** Those of construction belong to the designs, and not to one battle. */
const SWITCHES = (Object.keys(OPTIONS) as (keyof Options)[]).filter(
  (key) => !OPTIONS[key].rule.startsWith('C'),
)

const [editor, campaigns, { collection }] = [useEncounterEditor(), useCampaigns(), useEncounters()]
const setup = computed(() => editor.staging.setup)
const scale = computed(() => editor.fight.terms.scale ?? usualScaleOf(editor.rules))
const scales = computed(() => {
  const { campaign, flight } = editor.rules
  const listed = flight.scales.map((each) => ({
    scale: each,
    label: each.id === campaign.scale.id ? `${each.name} (the campaign’s)` : each.name,
  }))
  const known = [{ scale: 'fitted', label: 'Fitted to the fleets' } as const, ...listed]
  const isKnown = known.some((choice) => dequal(choice.scale, scale.value))
  const all = isKnown ? known : [...known, { scale: scale.value, label: 'As typed' }]
  return all.map((choice, value) => ({ ...choice, value }))
})

const change = (changes: EncounterTerms, mergeKey?: string): void =>
  editor.apply({ terms: { ...editor.fight.terms, ...changes } }, mergeKey)
const terms = editable(
  () => ({ toHit: setup.value.toHit, inFlights: true, ...editor.fight.terms }),
  (changes) => change(changes),
)
const movement = computed({
  get: () => (setup.value.mapless ? 'mapless' : setup.value.movement),
  set: (way) => change(way === 'mapless' ? { mapless: true } : { mapless: false, movement: way }),
})

function move(beside: InCampaign): Promise<void> {
  editor.keep()
  return collection.move([editor.record.id], beside, collection.historyOf(editor.record.id))
}
</script>

<template>
  <PanelSection title="Rules">
    <template #actions
      ><CampaignField :record="editor.record" :choices="campaigns.choicesFor(editor.record)" @move="move"
    /></template>
    <div class="fields two">
      <ChoiceField v-model="movement" label="Movement" :choices="MOVEMENT_CHOICES" />
      <ChoiceField v-model="terms.toHit" label="To hit" :choices="choicesFrom(TO_HIT_METHODS)" />
    </div>
    <ChoiceField
      label="Scale"
      :choices="scales"
      :model-value="scales.findIndex((choice) => dequal(choice.scale, scale))"
      @update:model-value="terms.scale = scales[$event]?.scale"
    />
    <div class="fields two">
      <FigureField
        label="A hex"
        v-bind="KM_FIELD"
        :model-value="hexKm(setup.scale)"
        @update:model-value="change({ scale: customScale($event, setup.scale.roundSeconds) }, 'hex')"
      />
      <FigureField
        label="A round"
        :model-value="setup.scale.roundSeconds"
        :parse="(text) => parseTime(text, { positive: true, unit: 's' })"
        :format="formatDuration"
        @update:model-value="change({ scale: customScale(hexKm(setup.scale), $event) }, 'round')"
      />
    </div>
    <CountField
      label="Seed of the dice"
      aside="0 gives each battle new dice"
      :most="MAX_SEED"
      :model-value="terms.seed ?? 0"
      @update:model-value="terms.seed = $event || undefined"
    />
  </PanelSection>
  <PanelSection title="Options">
    <CheckField v-model="terms.inFlights" label="Small craft start in flights" />
    <CheckField
      v-for="key in SWITCHES"
      :key
      :label="OPTIONS[key].label"
      :hint="OPTIONS[key].effect"
      :model-value="setup.options[key] ?? false"
      @update:model-value="terms.options = { ...terms.options, [key]: $event }"
    />
  </PanelSection>
</template>
