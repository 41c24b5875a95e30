<script setup lang="ts">
import type { Answer } from '@renderer/components/answer'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { bearingsOf } from '@shared/fleet/shot-odds'
import { ARC_NAMES, describeWeapon } from '@shared/gunnery/weapons'
import { formatExact, inSentence, listed } from '@shared/words'
import { computed } from 'vue'
import AttackerAndTarget from './AttackerAndTarget.vue'
import DamageDial from './DamageDial.vue'
import { useGunnery } from './gunnery'

const gunnery = useGunnery()

const bearings = computed(() => bearingsOf(gunnery.attacker.vessel.currentStats))

const answer = computed((): Answer => {
  const { name } = gunnery.attacker
  const most = Math.max(...bearings.value.map(({ damagePerRound }) => damagePerRound))
  const arcsWith = (amount: number): string[] =>
    bearings.value
      .filter(({ damagePerRound }) => damagePerRound === amount)
      .map(({ arc }) => inSentence(ARC_NAMES[arc]))
  const blind = arcsWith(0)
  const gaps = blind.length > 0 ? `Nothing bears ${listed(blind, 'disjunction')}.` : 'It has no blind arc.'
  return {
    words:
      most === 0
        ? `${name} has no weapon that can fire into any arc.`
        : `${name} hits hardest ${listed(arcsWith(most))}, with ${formatExact(most)} damage a round. ${gaps}`,
    rule: 'C8',
    refused: most === 0,
    facts: [],
  }
})
</script>

<template>
  <AnswerLayout :answer="answer">
    <TitledPanel
      title="Damage a round"
      aside="the mean, if all that bears hits at close range"
      rule="G1"
      chart
    >
      <DamageDial :bearings="bearings" />
    </TitledPanel>
    <TitledPanel title="What bears" rule="C8">
      <table class="figures prose">
        <thead>
          <tr>
            <th v-for="name in ['Arc', 'Damage a round', 'Weapons']" :key="name" scope="col">{{ name }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ arc, weapons, damagePerRound } in bearings" :key="arc">
            <th scope="row">{{ ARC_NAMES[arc] }}</th>
            <td>{{ formatExact(damagePerRound) }}</td>
            <td class="label">
              {{ weapons.map(({ weapon }) => describeWeapon(weapon)).join(', ') || 'none' }}
            </td>
          </tr>
        </tbody>
      </table>
    </TitledPanel>
    <template #side><AttackerAndTarget /></template>
  </AnswerLayout>
</template>

<style scoped>
thead th:not(:last-child) {
  width: 120px;
}
</style>
