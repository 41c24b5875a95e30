<script setup lang="ts">
import type { Answer, Fact } from '@renderer/components/answer'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import CountField from '@renderer/components/CountField.vue'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { PRINTED_LIMITS } from '@shared/design/printed'
import { CREW_SCORE_RANGE } from '@shared/fleet/fleet'
import { spansPast } from '@shared/gunnery/packs'
import { rangeBracketsOf } from '@shared/gunnery/range-brackets'
import { COURSES, hitChances, toHitOf } from '@shared/gunnery/to-hit'
import { readMeasured, writeMeasured, type Measured } from '@shared/presentation/printed-units'
import { describeRollToHit } from '@shared/presentation/roll-to-hit'
import type { Result } from '@shared/result'
import type { Course } from '@shared/rules/gunnery'
import { formatExact, formatPercent, formatSigned, inSentence, listed } from '@shared/words'
import { computed } from 'vue'
import { useGunnery } from './gunnery'
import { MOST_MODIFIER } from './settings'

const gunnery = useGunnery()
const { settings } = gunnery

const parse = (text: string): Result<Measured> =>
  readMeasured('rangeKm', text, PRINTED_LIMITS.rangeKm, gunnery.rules)
const format = ({ value, unit }: Measured): string => writeMeasured('rangeKm', value, unit, gunnery.rules)
const inListedUnit = (km: number): string => format({ ...settings.listedRange, value: km })

const aim = computed(() => ({
  crewScore: settings.bracketsCrewScore,
  modifier: settings.bracketsModifier,
  sensorBonus: 0,
  ecmPenalty: 0,
}))
const brackets = computed(() => rangeBracketsOf(settings.listedRange.value, aim.value, gunnery.rules))
const penalty = computed(() => spansPast(settings.bracketsRange.value, settings.listedRange.value))

function factFor(course: Course): Fact {
  const { rules } = gunnery
  const toHit = toHitOf({ ...aim.value, method: 'brackets', brackets: penalty.value, course }, rules)
  return {
    label: COURSES[course],
    value: formatPercent(hitChances(toHit, rules).full),
    note: describeRollToHit(toHit, rules),
    why: 'These are added to the d20. A natural 20 hits at any range.',
    rule: 'G10',
    figure: toHit.method === 'brackets' ? toHit.bonus : undefined,
  }
}

const answer = computed((): Answer => {
  const chances = (Object.keys(COURSES) as Course[]).map(factFor)
  const cost = penalty.value === 0 ? 'no penalty' : formatSigned(-penalty.value)
  const hits = listed(chances.map(({ label, value }) => `${value} if it is ${inSentence(label)}`))
  return {
    words: `A weapon listed at ${format(settings.listedRange)} takes ${cost} for range at ${format(settings.bracketsRange)}. Its chance to hit the target is ${hits}.`,
    rule: 'G10',
    facts: [
      {
        label: 'Bracket',
        value: formatExact(penalty.value + 1),
        note: `${cost} to strike`,
        why: 'Each multiple of the listed range after the first takes 1 off the roll.',
        rule: 'G10',
      },
      ...chances,
    ],
  }
})
</script>

<template>
  <AnswerLayout :answer="answer">
    <TitledPanel title="Range brackets" aside="the chance to hit, by the target’s course" rule="G10">
      <table class="figures" aria-label="Range brackets">
        <thead>
          <tr>
            <th v-for="name in ['Out to', 'To strike', ...Object.values(COURSES)]" :key="name" scope="col">
              {{ name }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="bracket in brackets" :key="bracket.penalty">
            <th scope="row">
              {{ bracket.toKm === Infinity ? 'Any range' : inListedUnit(bracket.toKm) }}
              <span v-if="bracket.penalty === Math.min(penalty, brackets.length - 1)" class="badge"
                >The target</span
              >
            </th>
            <td>{{ bracket.toKm === Infinity ? 'a natural 20' : formatSigned(0 - bracket.penalty) }}</td>
            <td v-for="(chance, course) in bracket.chances" :key="course">{{ formatPercent(chance) }}</td>
          </tr>
        </tbody>
      </table>
    </TitledPanel>
    <template #side>
      <PanelSection title="Any weapon">
        <FormField label="Listed range" aside="such as 2 miles">
          <QuantityField v-model="settings.listedRange" label="Listed range" :parse :format reads-back />
        </FormField>
        <FormField label="Range to the target">
          <QuantityField
            v-model="settings.bracketsRange"
            label="Range to the target"
            :parse
            :format
            reads-back
          />
        </FormField>
        <div class="pair">
          <FormField label="Crew score">
            <StepperField v-model="settings.bracketsCrewScore" label="Crew score" v-bind="CREW_SCORE_RANGE" />
          </FormField>
          <CountField
            v-model="settings.bracketsModifier"
            label="Other modifiers"
            :least="-MOST_MODIFIER"
            :most="MOST_MODIFIER"
          />
        </div>
        <p class="hint">Other modifiers are those for targeting systems, the target’s size and its ECM.</p>
      </PanelSection>
    </template>
  </AnswerLayout>
</template>

<style scoped>
table {
  table-layout: fixed;
}

thead th:first-child {
  width: 32%;
}
</style>
