<script setup lang="ts">
import LineChart from '@renderer/charts/LineChart.vue'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { hitChances } from '@shared/gunnery/to-hit'
import { required } from '@shared/required'
import { computed } from 'vue'
import { damageAnswer, noShot } from './damage-answer'
import AttackerAndTarget from './AttackerAndTarget.vue'
import { useGunnery } from './gunnery'
import { damagePlot, farthestKm } from './plots'
import ShotForm from './ShotForm.vue'
import { useShotsToZero } from './shots-to-zero'
import WeaponTable from './WeaponTable.vue'

const gunnery = useGunnery()
const toZero = useShotsToZero()

const mostKm = computed(() =>
  Math.max(
    farthestKm(gunnery.group, gunnery.target.vessel, gunnery.approach, gunnery.rules),
    gunnery.rangeKm,
  ),
)
const plot = computed(
  () =>
    gunnery.group &&
    damagePlot(gunnery.group, gunnery.target.vessel, gunnery.approach, mostKm.value, gunnery.rules),
)
const answer = computed(() => {
  const { group, target, situation, firing, rules } = gunnery
  if (!firing.ok) return noShot(group, situation, firing)
  const landed = hitChances(gunnery.toHitFor(firing.value), rules)
  return damageAnswer(required(group), target, situation, firing.value, landed, toZero.value)
})
</script>

<template>
  <AnswerLayout :answer="answer">
    <template v-if="plot">
      <TitledPanel
        title="Damage against range"
        :aside="`${gunnery.group?.name}; what is above a line gets through`"
        rule="G12"
        chart
      >
        <LineChart v-bind="plot" :cursor="gunnery.rangeKm" />
      </TitledPanel>
      <WeaponTable />
    </template>
    <template #side>
      <AttackerAndTarget />
      <ShotForm />
    </template>
  </AnswerLayout>
</template>
