<script setup lang="ts">
import BarChart from '@renderer/charts/BarChart.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import type { MatchupOdds } from '@shared/simulation/odds'
import { describeUsualRange, formatChance, type Distribution } from '@shared/simulation/statistics'
import { computed } from 'vue'

const props = defineProps<{ odds: MatchupOdds }>()

const numbers = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index)
const sharesAt = (values: readonly number[], { shares }: Distribution): number[] =>
  values.map((value) => shares[value] ?? 0)

const losses = computed(() => {
  const { sides } = props.odds
  const counts = numbers(0, Math.max(...sides.map(({ ships }) => ships)))
  return {
    label: `Ships lost. ${sides.map(({ name, losses }) => `${name}: ${describeUsualRange(losses)}.`).join(' ')}`,
    categories: counts.map(String),
    series: sides.map((side) => ({
      label: side.name,
      colour: side.colour,
      values: sharesAt(counts, side.losses),
    })),
  }
})

const rounds = computed(() => {
  const { rounds: spread } = props.odds
  const counts = numbers(1, spread.shares.length - 1)
  return {
    label: `Rounds fought: ${describeUsualRange(spread)}.`,
    categories: counts.map(String),
    series: [{ label: 'Battles', colour: 'armour', values: sharesAt(counts, spread) }],
  }
})
</script>

<template>
  <TitledPanel title="Ships lost" aside="share of battles" chart>
    <BarChart v-bind="losses" :format="formatChance" />
  </TitledPanel>
  <TitledPanel title="Rounds fought" aside="share of battles" chart>
    <BarChart v-bind="rounds" :format="formatChance" />
  </TitledPanel>
</template>
