<script setup lang="ts">
import type { ShipSubject } from '@renderer/stores/subjects'
import type { SectionId } from '@shared/design/slots'
import { oddsOn } from '@shared/fleet/shot-calculator'
import type { Attack } from '@shared/gunnery/attack'
import { formatAnySize } from '@shared/magnitudes'
import { formatExact, formatPercent } from '@shared/words'
import { computed } from 'vue'

/** The odds of one blow, for each ship that takes it. */
const props = defineProps<{ attack: Attack; struck: readonly { ship: ShipSubject; section: SectionId }[] }>()

const rows = computed(() =>
  props.struck.map(({ ship, section }) => ({ ship, section, ...oddsOn(ship.vessel, props.attack, section) })),
)
</script>

<template>
  <table class="figures">
    <thead>
      <tr>
        <th
          v-for="name in ['Struck', 'Protection', 'Penetrates', 'Disables', 'Destroys', 'Mean loss / HP']"
          :key="name"
          scope="col"
        >
          {{ name }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in rows" :key="index">
        <th scope="row">{{ row.ship.name }}, {{ row.section }}</th>
        <td>{{ formatExact(row.protection) }}</td>
        <td>{{ formatPercent(row.penetrate) }}</td>
        <td>{{ formatPercent(row.disable) }}</td>
        <td>{{ formatPercent(row.destroy) }}</td>
        <td>{{ formatAnySize(row.meanPenetrating) }} / {{ formatExact(row.ship.vessel.currentStats.hp) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}

thead th:is(:first-child, :last-child) {
  width: 22%;
}
</style>
