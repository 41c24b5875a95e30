<script setup lang="ts">
import LineChart from '@renderer/charts/LineChart.vue'
import type { Answer } from '@renderer/components/answer'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import { speedField } from '@renderer/components/figure-fields'
import PanelSection from '@renderer/components/PanelSection.vue'
import SliderField from '@renderer/components/SliderField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { formatSpeed } from '@shared/flight/readout'
import { NEARLY_C_KMS } from '@shared/flight/relativity'
import { accOnMap, hexesPerRound, stopOnMap } from '@shared/flight/scales'
import { brakingFrom } from '@shared/flight/stopping'
import { NOTHING } from '@shared/presentation/stat-line'
import { formatAnySize, formatDistance } from '@shared/magnitudes'
import { counted, formatDuration, formatKms, formatNumber } from '@shared/words'
import { computed } from 'vue'
import { useFlight } from './flight'
import FlyerList from './FlyerList.vue'
import { stoppingPlot } from './plots'

const SLIDER_KMS = 100

const flight = useFlight()
const { settings } = flight

const plot = computed(() => {
  const mostKms = Math.min(
    Math.max(settings.stopKms * 1.5, 1),
    Math.max(settings.stopKms, 0.99 * NEARLY_C_KMS),
  )
  return stoppingPlot(flight.flyers, settings.stopKms, mostKms, flight.readout)
})

const answer = computed((): Answer => {
  const { name, craft } = flight.flyer
  const { scale } = flight.readout
  const braking = brakingFrom(craft, settings.stopKms)
  const stop = braking.ok ? braking.value : null
  const [speed, acc] = [hexesPerRound(settings.stopKms, scale), accOnMap(craft.accelerationG, scale)]
  const onMap = braking.ok ? stopOnMap(speed, acc) : braking
  const from = `From ${formatSpeed(settings.stopKms, flight.readout)}, ${name}`
  return {
    words: braking.ok
      ? `${from} needs ${formatDistance(braking.value.distanceKm)} and ${formatDuration(braking.value.seconds)} to come to rest.`
      : `${from} cannot stop. ${braking.message}`,
    rule: 'F3',
    refused: !stop,
    facts: [
      {
        label: 'Distance',
        value: stop ? formatDistance(stop.distanceKm) : NOTHING,
        note: 'at full thrust',
        why: 'Twice the speed takes four times the distance.',
        rule: 'F3',
      },
      {
        label: 'Time',
        value: stop ? formatDuration(stop.seconds) : NOTHING,
        note: 'by an outside clock',
        why: 'Speed ÷ acceleration, and longer near the speed of light.',
        rule: 'F8',
      },
      {
        label: 'Delta-v',
        value: stop ? formatKms(stop.deltaVKms) : NOTHING,
        note: craft.deltaVKms === null ? 'of no limit' : `of ${formatKms(craft.deltaVKms)}`,
        why: 'Losing a speed costs as much as gaining it.',
        rule: 'F5',
      },
      {
        label: `On a ${scale.name} map`,
        value: onMap.ok ? `${formatAnySize(onMap.value.hexes)} hexes` : NOTHING,
        note: onMap.ok ? `${counted(onMap.value.rounds, 'round')}, to speed 1` : '',
        why: `From speed ${formatNumber(speed)} with Acc ${formatNumber(acc)}. Each round the ship takes its Acc off its speed, and then moves.`,
        rule: 'F9',
      },
    ],
  }
})
</script>

<template>
  <AnswerLayout :answer="answer">
    <TitledPanel title="Stopping distance" aside="a curve ends where the fuel would" rule="F3" chart>
      <LineChart v-bind="plot" />
    </TitledPanel>
    <template #side>
      <FlyerList />
      <PanelSection title="Braking">
        <SliderField
          v-model="settings.stopKms"
          label="From a speed of"
          :most="SLIDER_KMS"
          v-bind="speedField(flight.readout)"
        />
      </PanelSection>
    </template>
  </AnswerLayout>
</template>
