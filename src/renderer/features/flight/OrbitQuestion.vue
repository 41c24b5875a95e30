<script setup lang="ts">
import type { Answer } from '@renderer/components/answer'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import { numberField } from '@renderer/components/figure-fields'
import FigureField from '@renderer/components/FigureField.vue'
import FigureTerms from '@renderer/components/FigureTerms.vue'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { orbitOutcomesAt, launchOf } from '@shared/flight/launch'
import { profileOf } from '@shared/flight/acceleration-profile'
import { required } from '@shared/required'
import { formatExact, formatG, formatNumber } from '@shared/words'
import { computed } from 'vue'
import { useFlight } from './flight'
import FlyerList from './FlyerList.vue'

const flight = useFlight()
const { settings } = flight

const bands = computed(() => flight.flyer.rules.flight.orbitBands)
const band = computed(
  () => bands.value.find(({ id }) => id === settings.orbitBand) ?? required(bands.value[0]),
)
const launch = computed(() => {
  const { craft, airMach = 0, rules } = flight.flyer
  return launchOf(craft, airMach, rules, settings.boosterPoints)
})

const outcomes = computed(() => {
  const { reachOrbit, escape, lowestOrbit, sharedEnds } = band.value
  const { reachesOrbit, escapes, entersOrbit, comesDown } = orbitOutcomesAt(settings.planetSpeed, band.value)
  return [
    ['Leaving, it reaches orbit', `${reachOrbit} or more`, reachesOrbit],
    ['Leaving, it escapes', sharedEnds ? `${escape} or more` : `over ${escape}`, escapes],
    ['Arriving, it enters orbit', `${lowestOrbit} to ${escape}`, entersOrbit],
    ['Arriving, it comes down', `${sharedEnds ? 'up to' : 'under'} ${lowestOrbit}`, comesDown],
    ['Arriving, it misses the planet or hits it', `over ${escape}`, !entersOrbit && !comesDown],
  ] as const
})

const answer = computed((): Answer => {
  const { name, craft, airMach = 0, rules } = flight.flyer
  const { possible, reason, bill } = launch.value
  const { thrustPoints } = profileOf(craft, rules)
  const { leastG, wingedAirMach } = rules.flight.launch
  return {
    words: possible
      ? `${name} can reach orbit from the ground of a 1 G world, ${reason}.`
      : `${name} cannot reach orbit from the ground of a 1 G world: it ${reason}.`,
    rule: 'F10',
    refused: !possible,
    facts: [
      {
        label: 'Launch costs',
        value: `${formatNumber(bill.value)} thrust points`,
        note: thrustPoints === null ? 'it uses no fuel' : `it has ${formatNumber(thrustPoints)}`,
        why: 'In thrust points, each 1 mach of delta-v.',
        rule: 'F10',
        figure: bill,
      },
      {
        label: 'Acceleration',
        value: formatG(craft.accelerationG),
        note: `a rocket needs ${formatG(leastG)}`,
        why: 'A ship that goes up on wings needs only a working space drive.',
        rule: 'F10',
      },
      {
        label: 'On wings',
        value: airMach > 0 ? `Mach ${formatNumber(airMach)}` : 'No wings',
        note: `they help from mach ${wingedAirMach}`,
        why: 'A winged ship that is too slow in air goes up as a rocket.',
        rule: 'F10',
      },
    ],
  }
})
</script>

<template>
  <AnswerLayout :answer="answer">
    <TitledPanel title="From the ground">
      <FigureTerms label="Thrust points to orbit" :figure="launch.bill" />
    </TitledPanel>
    <TitledPanel title="At a planet" :aside="`${band.name} ${formatExact(settings.planetSpeed)}`" rule="F10">
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">What happens</th>
            <th scope="col">{{ band.name }}</th>
            <th scope="col">At this speed</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="[what, speeds, happens] in outcomes" :key="what" :aria-current="happens">
            <th scope="row">{{ what }}</th>
            <td>{{ speeds }}</td>
            <td>{{ happens ? 'Yes' : 'No' }}</td>
          </tr>
        </tbody>
      </table>
    </TitledPanel>
    <template #side>
      <FlyerList />
      <PanelSection title="Launch">
        <FigureField
          v-model="settings.boosterPoints"
          label="Thrust points from a booster"
          v-bind="numberField({ least: 0 })"
        />
      </PanelSection>
      <PanelSection title="Near a planet">
        <div class="pair">
          <ChoiceField
            label="Counted in"
            :choices="bands.map(({ id, name }) => ({ value: id, label: name }))"
            :model-value="band.id"
            @update:model-value="settings.orbitBand = $event"
          />
          <FigureField v-model="settings.planetSpeed" label="Speed" v-bind="numberField({ least: 0 })" />
        </div>
      </PanelSection>
    </template>
  </AnswerLayout>
</template>
