<script setup lang="ts">
import LineChart from '@renderer/charts/LineChart.vue'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import AppButton from '@renderer/components/AppButton.vue'
import { choicesFrom } from '@renderer/components/choice'
import { LONGEST_SECONDS } from '@renderer/components/figure-fields'
import PanelSection from '@renderer/components/PanelSection.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import SliderField from '@renderer/components/SliderField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { motionAt, thrustRunOf } from '@shared/flight/motion'
import { speedChartSeconds, profileOf } from '@shared/flight/acceleration-profile'
import { formatSpeed } from '@shared/flight/readout'
import { formatDistance } from '@shared/magnitudes'
import { parseTime } from '@shared/quantities'
import { formatDuration, formatKms } from '@shared/words'
import { computed } from 'vue'
import { useFlight } from './flight'
import FlyerList from './FlyerList.vue'
import { PROFILE_MEASURES, profilePlot } from './plots'
import { profileAnswer } from './profile-answer'

const SPAN_SECONDS = { least: 1, most: LONGEST_SECONDS }

const flight = useFlight()
const { settings } = flight

const fitting = computed(() => {
  const climbs = flight.flyers.map(({ craft, rules }) => speedChartSeconds(profileOf(craft, rules)))
  return Math.min(Math.max(...climbs, 60) * 1.2, LONGEST_SECONDS / 4)
})
const span = computed({
  get: () => settings.spanSeconds ?? fitting.value,
  // The slider's low end is 0.
  set: (seconds) => (settings.spanSeconds = Math.max(seconds, SPAN_SECONDS.least)),
})
const ends = computed(() =>
  flight.flyers.map(({ name, craft }) => ({ name, ...motionAt(thrustRunOf(craft), span.value) })),
)
const answer = computed(() => profileAnswer(flight.flyer, flight.readout))
</script>

<template>
  <AnswerLayout :answer="answer">
    <TitledPanel title="Acceleration profiles" aside="a dot ends each burn" rule="F3" chart>
      <template #actions>
        <SegmentedControl v-model="settings.measure" label="Shown" :choices="choicesFrom(PROFILE_MEASURES)" />
      </template>
      <LineChart v-bind="profilePlot(flight.flyers, settings.measure, span, flight.readout)" />
    </TitledPanel>
    <TitledPanel :title="`After ${formatDuration(span)}`">
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">Ship</th>
            <th v-for="measure in PROFILE_MEASURES" :key="measure" scope="col">{{ measure }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(end, index) in ends" :key="index" :aria-current="index === flight.place">
            <th scope="row">{{ end.name }}</th>
            <td>{{ formatSpeed(end.speedKms, flight.readout) }}</td>
            <td>{{ formatDistance(end.distanceKm) }}</td>
            <td>{{ end.deltaVLeftKms === null ? 'no limit' : formatKms(end.deltaVLeftKms) }}</td>
          </tr>
        </tbody>
      </table>
    </TitledPanel>
    <template #side>
      <FlyerList />
      <PanelSection title="Time">
        <template #actions>
          <AppButton small :disabled="settings.spanSeconds === null" @click="settings.spanSeconds = null"
            >Fit the burns</AppButton
          >
        </template>
        <SliderField
          v-model="span"
          label="Time shown"
          :most="4 * fitting"
          :parse="(text) => parseTime(text, SPAN_SECONDS)"
          :format="formatDuration"
        />
      </PanelSection>
    </template>
  </AnswerLayout>
</template>

<style scoped>
table {
  table-layout: fixed;
}
</style>
