<script setup lang="ts">
import type { Answer, Fact } from '@renderer/components/answer'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import { speedField } from '@renderer/components/figure-fields'
import FigureField from '@renderer/components/FigureField.vue'
import FigureTerms from '@renderer/components/FigureTerms.vue'
import CountField from '@renderer/components/CountField.vue'
import FormField from '@renderer/components/FormField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import type { Figure } from '@shared/figure'
import { firingOn } from '@shared/fleet/shot-calculator'
import { CREW_SCORE_RANGE } from '@shared/fleet/fleet'
import { describeRollToHit } from '@shared/presentation/roll-to-hit'
import { NOTHING } from '@shared/presentation/stat-line'
import { hitChances, type ToHit } from '@shared/gunnery/to-hit'
import { formatDistance } from '@shared/magnitudes'
import { TO_HIT_METHODS, type ToHitMethod } from '@shared/rules/options'
import { formatPercent } from '@shared/words'
import { computed } from 'vue'
import { noShot } from './damage-answer'
import AttackerAndTarget from './AttackerAndTarget.vue'
import { useGunnery } from './gunnery'
import { MOST_MODIFIER } from './settings'
import ShotForm from './ShotForm.vue'

const gunnery = useGunnery()
const { settings } = gunnery

function termsOf(toHit: ToHit): { readonly label: string; readonly figure: Figure } | undefined {
  switch (toHit.method) {
    case 'automatic':
      return undefined
    case 'half-on-miss':
      return { label: 'To roll under', figure: toHit.atMost }
    case 'brackets':
      return { label: 'Added to the d20', figure: toHit.bonus }
    case 'steps':
      return { label: 'Steps', figure: toHit.steps }
  }
}

const methodRows = computed(() =>
  (Object.keys(TO_HIT_METHODS) as ToHitMethod[]).map((method) => {
    const { group, target, situation, rules } = gunnery
    const firing = group ? firingOn(target.vessel, group, { ...situation, method }, rules) : gunnery.firing
    const label = TO_HIT_METHODS[method]
    if (!firing.ok)
      return { method, label, chance: NOTHING, roll: 'no shot', terms: undefined, why: firing.message }
    const toHit = gunnery.toHitFor(firing.value, method)
    const { full, half } = hitChances(toHit, rules)
    const roll = describeRollToHit(toHit, rules)
    const why =
      method === 'automatic'
        ? 'A shot in range always hits.'
        : `It needs ${roll}, and otherwise ${half > 0 ? 'does half damage' : 'misses'}.`
    return { method, label, chance: formatPercent(full), why, roll, terms: termsOf(toHit) }
  }),
)

const answer = computed((): Answer => {
  const { group, situation, firing, target } = gunnery
  const facts = methodRows.value.map(({ label, chance, roll, why }): Fact => ({
    label,
    value: chance,
    note: roll,
    why,
    rule: 'G10',
  }))
  if (!firing.ok) return { ...noShot(group, situation, firing), facts }
  const methodRow = methodRows.value.find(({ method }) => method === gunnery.method)
  const words = `At ${formatDistance(situation.rangeKm)}, a shot from ${group?.name} hits ${target.name} ${methodRow?.chance} of the time. ${methodRow?.why}`
  return { words, rule: 'G10', facts }
})
</script>

<template>
  <AnswerLayout :answer="answer">
    <TitledPanel title="The aim" rule="G10">
      <div class="pair">
        <FormField label="Crew score">
          <StepperField
            label="Crew score"
            v-bind="CREW_SCORE_RANGE"
            :model-value="gunnery.crewScore"
            @update:model-value="settings.crewScore = $event"
          />
        </FormField>
        <CountField
          v-model="settings.modifier"
          label="The GM’s modifier"
          :least="-MOST_MODIFIER"
          :most="MOST_MODIFIER"
        />
        <CountField v-model="settings.thrustSteps" label="Steps for thrust" :most="MOST_MODIFIER" />
        <FigureField
          v-model="settings.crossingKms"
          label="Crossing speed"
          v-bind="speedField(gunnery.readout)"
        />
      </div>
    </TitledPanel>
    <TitledPanel
      v-for="{ method, label, why, terms } in methodRows"
      :key="method"
      :title="label"
      :aside="why"
    >
      <template #actions><span v-if="method === gunnery.method" class="badge">In use</span></template>
      <FigureTerms v-if="terms" v-bind="terms" class="terms" />
    </TitledPanel>
    <template #side>
      <AttackerAndTarget />
      <ShotForm />
    </template>
  </AnswerLayout>
</template>

<style scoped>
.terms {
  table-layout: fixed;
}
</style>
