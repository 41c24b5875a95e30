<script setup lang="ts">
import { choicesFrom } from '@renderer/components/choice'
import CourseField from '@renderer/components/CourseField.vue'
import { distanceField, speedField } from '@renderer/components/figure-fields'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import SelectField from '@renderer/components/SelectField.vue'
import SliderField from '@renderer/components/SliderField.vue'
import { TO_HIT_METHODS } from '@shared/rules/options'
import { computed } from 'vue'
import { useGunnery } from './gunnery'
import { farthestKm, SLIDER_KMS } from './plots'
import SectionField from './SectionField.vue'

const gunnery = useGunnery()
const { settings } = gunnery

const weapons = computed(() =>
  gunnery.groups.map(({ id, name, place }) =>
    gunnery.groups.some((other) => other.name === name && other.id !== id)
      ? { value: id, label: `${name}, ${place}` }
      : { value: id, label: name, hint: place },
  ),
)
const hasChoiceOfRound = computed(() => {
  const armament = gunnery.group?.armament
  const type = armament && 'weapon' in armament ? armament.weapon.type : null
  return type?.kind === 'projectile' && type.rounds.length > 1
})
const mostKm = computed(() =>
  farthestKm(gunnery.group, gunnery.target.vessel, gunnery.approach, gunnery.rules),
)
</script>

<template>
  <PanelSection title="The shot">
    <SelectField
      v-if="weapons.length > 0"
      label="Weapon"
      :choices="weapons"
      :model-value="gunnery.group?.id"
      @update:model-value="settings.group = $event"
    />
    <SegmentedControl
      v-if="hasChoiceOfRound"
      v-model="settings.round"
      label="Rounds"
      :choices="choicesFrom({ guided: 'Guided', unguided: 'Unguided' })"
    />
    <SliderField
      v-model="gunnery.rangeKm"
      label="Range"
      :most="mostKm"
      even
      v-bind="distanceField(gunnery.readout)"
    />
    <SliderField
      v-model="settings.closingKms"
      label="Closing speed"
      :most="SLIDER_KMS"
      signed
      v-bind="speedField(gunnery.readout, { least: -Infinity })"
    />
    <SectionField />
    <ChoiceField v-model="gunnery.method" label="Rolling to hit" :choices="choicesFrom(TO_HIT_METHODS)" />
    <CourseField
      v-if="gunnery.method === 'brackets'"
      :model-value="settings.course ?? undefined"
      @update:model-value="settings.course = $event ?? null"
    />
  </PanelSection>
</template>
