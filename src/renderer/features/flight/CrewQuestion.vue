<script setup lang="ts">
import type { Answer } from '@renderer/components/answer'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import { percentField } from '@renderer/components/figure-fields'
import CountField from '@renderer/components/CountField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SliderField from '@renderer/components/SliderField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { gradeChances, meanStun } from '@shared/flight/skill-checks'
import { throttled } from '@shared/flight/craft'
import { describeBand, describeEffect, gBands, printedPl6G } from '@shared/flight/g-force'
import { profileOf } from '@shared/flight/acceleration-profile'
import { formatAcceleration } from '@shared/flight/readout'
import { accOnMap } from '@shared/flight/scales'
import { NOTHING } from '@shared/presentation/stat-line'
import type { GEffect } from '@shared/rules/flight'
import { formatFelt } from '@shared/rules/harm-table'
import { capitalised, formatG, formatNumber, formatPercent } from '@shared/words'
import { computed } from 'vue'
import { useFlight } from './flight'
import FlyerList from './FlyerList.vue'

const STATES = { fine: 'Fine', hampered: 'Hampered', pinned: 'Helpless', dead: 'Dead' } as const

const flight = useFlight()
const { settings } = flight

const rules = computed(() => flight.flyer.rules)
const profile = computed(() =>
  profileOf(throttled(flight.flyer.craft, settings.throttlePercent / 100), rules.value),
)
const stateOf = ({ state }: GEffect): string => STATES[state].toLowerCase()

const checks = computed(() =>
  (['unprotected', 'protected'] as const).flatMap((who) => {
    const steps = profile.value.band[who].checkSteps
    if (steps === undefined) return []
    const chances = gradeChances(settings.enduranceScore, steps, rules.value)
    return { who, chances, stun: meanStun(settings.enduranceScore, steps, rules.value) }
  }),
)

const answer = computed((): Answer => {
  const { accelerationG, feltG, feltShare, band } = profile.value
  const { readout, flyer } = flight
  const { protectionMinutes } = rules.value.flight
  const effect =
    band.unprotected.state === 'fine'
      ? 'which does no harm'
      : `which leaves them ${stateOf(band.unprotected)} if unprotected and ${stateOf(band.protected)} if protected`
  const printed =
    readout.scale.id === 'pl6'
      ? ` Alternity Warships would call this ${formatG(printedPl6G(accOnMap(accelerationG, readout.scale), rules.value))}.`
      : ''
  const effectFact = (label: string, how: GEffect, why: string): Answer['facts'][number] => ({
    label,
    value: STATES[how.state],
    note: describeEffect(how),
    alert: how.state !== 'fine',
    why,
    rule: 'F6',
  })
  return {
    words: flyer.isUncrewed
      ? `${flyer.name} is a drone, so no one is aboard to feel its ${formatAcceleration(accelerationG, readout)}.`
      : `At ${formatAcceleration(accelerationG, readout)}, those aboard ${flyer.name} feel ${formatFelt(feltG, rules.value)}, ${effect}.${printed}`,
    rule: 'F6',
    refused: band.protected.state !== 'fine',
    facts: [
      {
        label: 'Felt',
        value: formatFelt(feltG, rules.value),
        note: `${formatPercent(feltShare)} of ${formatFelt(accelerationG, rules.value)}`,
        why: 'The crew feels all of the thrust, unless the ship or its drive is compensated.',
        rule: 'F6',
      },
      effectFact('Unprotected', band.unprotected, 'Anyone who is not strapped in at a station or a berth.'),
      effectFact(
        'Protected',
        band.protected,
        `Every station and berth has protection, which takes ${protectionMinutes} minutes to get into.`,
      ),
      {
        label: 'Caught by surprise',
        value: band.fall ? `A ${band.fall} fall` : 'No fall',
        why: 'What happens to anyone on their feet when the burn starts.',
        rule: 'F6',
      },
    ],
  }
})
</script>

<template>
  <AnswerLayout :answer="answer">
    <TitledPanel title="What thrust does to people" rule="F6">
      <table class="figures prose">
        <thead>
          <tr>
            <th
              v-for="name in [
                rules.options.harmByAcc ? 'Felt PL6 Acc' : 'Felt G',
                'Unprotected',
                'Protected',
                'Fall, if surprised',
              ]"
              :key="name"
              scope="col"
            >
              {{ name }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(band, index) in gBands(rules)" :key="index" :aria-current="band === profile.band">
            <th scope="row">{{ capitalised(describeBand(band, rules)) }}</th>
            <td>{{ capitalised(describeEffect(band.unprotected)) }}</td>
            <td>{{ capitalised(describeEffect(band.protected)) }}</td>
            <td>{{ capitalised(band.fall ?? NOTHING) }}</td>
          </tr>
        </tbody>
      </table>
    </TitledPanel>
    <TitledPanel
      title="Endurance checks"
      :aside="`each round, for a score of ${settings.enduranceScore}`"
      rule="F6"
    >
      <table v-if="checks[0]" class="figures">
        <thead>
          <tr>
            <th scope="col">Who</th>
            <th v-for="(_, grade) in checks[0].chances" :key="grade" scope="col">
              {{ capitalised(grade.replace('-', ' ')) }}
            </th>
            <th scope="col">Mean stun</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ who, chances, stun } in checks" :key="who">
            <th scope="row">{{ capitalised(who) }}</th>
            <td v-for="(chance, grade) in chances" :key="grade">{{ formatPercent(chance) }}</td>
            <td>{{ formatNumber(stun) }}</td>
          </tr>
        </tbody>
      </table>
      <p v-else class="label">No one makes a check at {{ formatFelt(profile.feltG, rules) }}.</p>
    </TitledPanel>
    <template #side>
      <FlyerList />
      <PanelSection title="The burn">
        <SliderField
          v-model="settings.throttlePercent"
          label="Throttle"
          :most="100"
          even
          v-bind="percentField({ least: 0, most: 100 })"
        />
        <CountField v-model="settings.enduranceScore" label="Endurance score" :least="1" :most="30" />
      </PanelSection>
    </template>
  </AnswerLayout>
</template>

<style scoped>
table {
  table-layout: fixed;
}
</style>
