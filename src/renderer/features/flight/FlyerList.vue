<script setup lang="ts">
import { Keyboard, Plus, X } from '@lucide/vue'
import { seriesColour } from '@renderer/charts/theme'
import AppButton from '@renderer/components/AppButton.vue'
import { distanceField } from '@renderer/components/figure-fields'
import FigureField from '@renderer/components/FigureField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SelectField from '@renderer/components/SelectField.vue'
import SubjectChooser from '@renderer/components/SubjectChooser.vue'
import { useSubjects } from '@renderer/stores/subjects'
import { NEAREST_STAR_KM } from '@shared/flight/craft'
import { formatAcceleration } from '@shared/flight/readout'
import { computed } from 'vue'
import { useFlight } from './flight'

const flight = useFlight()
const subjects = useSubjects()
const { settings } = flight

const drives = computed(() => (flight.flyer.drives ?? []).map(({ id, name }) => ({ value: id, label: name })))
</script>

<template>
  <PanelSection title="Ships" :aside="flight.flyers.length > 1 ? 'choose one to ask about' : undefined">
    <ul class="plain-list">
      <li v-for="({ key, name, note, craft }, index) in flight.flyers" :key="key" class="row">
        <button
          type="button"
          class="flyer row grow"
          :aria-pressed="key === flight.flyer.key"
          @click="flight.choose(key)"
        >
          <span class="swatch" :style="{ background: `var(--${seriesColour(index)})` }" />
          <span class="names grow">
            <b class="clipped">{{ name }}</b>
            <span class="hint clipped" :title="note">{{ note }}</span>
          </span>
          <span class="label">{{ formatAcceleration(craft.accelerationG, flight.readout) }}</span>
        </button>
        <AppButton
          look="quiet"
          small
          :icon="X"
          :label="`Take ${name} off the list`"
          :disabled="flight.flyers.length === 1"
          @click="flight.remove(key)"
        />
      </li>
    </ul>
    <div class="pair">
      <SubjectChooser
        label="Add a ship or fleet"
        :candidates="() => [...subjects.wholeFleets, ...subjects.ships]"
        @choose="flight.add"
        ><Plus :size="14" aria-hidden="true" /> Ship or fleet</SubjectChooser
      >
      <button type="button" class="control row" @click="flight.addStatBlock">
        <Keyboard :size="14" aria-hidden="true" /> Type one in
      </button>
    </div>
    <SelectField
      v-if="drives.length > 1"
      label="Drive"
      :choices="drives"
      :model-value="flight.flyer.drive?.id"
      @update:model-value="settings.drives = { ...settings.drives, [flight.flyer.key]: $event }"
    />
    <FigureField
      v-if="flight.flyers.some(({ craft }) => craft.sail)"
      v-model="settings.starKm"
      label="A sail’s distance from its star"
      v-bind="distanceField(flight.readout, { least: NEAREST_STAR_KM })"
    />
  </PanelSection>
</template>

<style scoped>
ul {
  margin: 0 -6px;
}

li {
  gap: 2px;
}

.flyer {
  padding: 3px 8px;
  border-radius: var(--radius);
}

.flyer:hover {
  background: var(--raised);
}

.flyer[aria-pressed='true'] {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.swatch {
  width: 4px;
  height: 24px;
  border-radius: 2px;
}

.names {
  display: grid;
}

b {
  font-weight: 500;
}
</style>
