<script setup lang="ts">
import LineChart from '@renderer/charts/LineChart.vue'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import { distanceField, speedField } from '@renderer/components/figure-fields'
import FigureField from '@renderer/components/FigureField.vue'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SliderField from '@renderer/components/SliderField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { chaseOf } from '@shared/flight/chase'
import { passSeconds } from '@shared/flight/closing-speed'
import { speedChartSeconds, profileOf } from '@shared/flight/acceleration-profile'
import { formatAnySize } from '@shared/magnitudes'
import { HOUR_SECONDS } from '@shared/units'
import { formatDuration } from '@shared/words'
import { computed } from 'vue'
import { chaseAnswer, NO_QUARRY } from './chase-answer'
import { useFlight } from './flight'
import FlyerList from './FlyerList.vue'
import { chasePlot } from './plots'

const flight = useFlight()
const { settings } = flight

const others = computed(() => flight.others.map(({ key, name }) => ({ value: key, label: name })))
const speed = computed(() => speedField(flight.readout, { least: -Infinity }))

const run = computed(() => {
  const { quarry } = flight
  if (!quarry) return null
  const { name, craft, rules } = flight.flyer
  const chase = chaseOf(
    { craft, speedKms: settings.pursuerKms },
    { craft: quarry.craft, speedKms: settings.quarryKms },
    settings.gapKm,
    rules,
  )
  // A hopeless chase is followed until well after the pursuer's burn.
  const seconds = chase.overhauled.ok
    ? chase.overhauled.value.seconds
    : 2 * speedChartSeconds(profileOf(craft, rules)) || HOUR_SECONDS
  return {
    answer: chaseAnswer(name, quarry.name, chase, flight.readout),
    plot: chasePlot(chase, Math.max(seconds, 1)),
  }
})

const pass = computed(() => {
  const seconds = passSeconds(settings.passKms, settings.missKm, settings.rangeKm)
  if (!seconds.ok) return seconds.message
  const { name, roundSeconds } = flight.readout.scale
  return `They are in range for ${formatDuration(seconds.value)}: ${formatAnySize(seconds.value / roundSeconds)} rounds at the ${name} scale.`
})
</script>

<template>
  <AnswerLayout :answer="run?.answer ?? NO_QUARRY">
    <TitledPanel v-if="run" title="The gap" rule="F11" chart>
      <LineChart v-bind="run.plot" />
    </TitledPanel>
    <TitledPanel title="A pass" aside="two ships on steady courses" rule="F11">
      <div class="pair">
        <FigureField v-model="settings.passKms" label="Relative speed" v-bind="speedField(flight.readout)" />
        <FigureField
          v-model="settings.missKm"
          label="Closest approach"
          v-bind="distanceField(flight.readout)"
        />
        <FigureField v-model="settings.rangeKm" label="Weapon range" v-bind="distanceField(flight.readout)" />
      </div>
      <output aria-label="Time in range">{{ pass }}</output>
    </TitledPanel>
    <template #side>
      <FlyerList />
      <PanelSection v-if="flight.quarry" :title="`${flight.flyer.name} gives chase`">
        <ChoiceField
          label="Quarry"
          :choices="others"
          :model-value="flight.quarry.key"
          @update:model-value="flight.chase"
        />
        <SliderField
          v-model="settings.gapKm"
          label="Head start"
          :most="1e6"
          v-bind="distanceField(flight.readout)"
        />
        <div class="pair">
          <FigureField v-model="settings.pursuerKms" label="Pursuer’s speed" v-bind="speed" />
          <FigureField v-model="settings.quarryKms" label="Quarry’s speed" v-bind="speed" />
        </div>
        <p class="hint">Speeds are at the start. A negative one is against the direction of the chase.</p>
      </PanelSection>
    </template>
  </AnswerLayout>
</template>
