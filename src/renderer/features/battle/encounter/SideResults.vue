<script setup lang="ts">
import TitledPanel from '@renderer/components/TitledPanel.vue'
import type { SideOdds } from '@shared/simulation/odds'
import { formatChance, formatMean } from '@shared/simulation/statistics'
import { formatExact } from '@shared/words'
import ShareBar from './ShareBar.vue'

defineProps<{ side: SideOdds }>()
</script>

<template>
  <TitledPanel
    :title="side.name"
    :aside="`loses ${formatMean(side.losses.mean)} of ${side.ships} on average`"
  >
    <table class="figures" aria-label="Survival by class">
      <thead>
        <tr>
          <th>Class</th>
          <th>Fight on</th>
          <th>Flee</th>
          <th>Lost</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, count, held, fled, lost }, index) in side.classes" :key="index">
          <th scope="row">{{ formatExact(count) }} × {{ name }}</th>
          <td>{{ formatChance(held) }}</td>
          <td>{{ formatChance(fled) }}</td>
          <td>{{ formatChance(lost) }}</td>
        </tr>
      </tbody>
    </table>
    <table v-if="side.weapons.length > 0" class="figures" aria-label="Damage by weapon, in an average battle">
      <thead>
        <tr>
          <th>Weapon</th>
          <th>Shots</th>
          <th>HP dealt</th>
          <th>Share</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ type, name, shots, hpDealt, share } in side.weapons" :key="type">
          <th scope="row">{{ name }}<ShareBar class="share" :parts="[{ share, colour: side.colour }]" /></th>
          <td>{{ formatMean(shots) }}</td>
          <td>{{ formatMean(hpDealt) }}</td>
          <td>{{ formatChance(share) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else class="hint">It never fires a shot.</p>
    <p v-if="side.intercepts > 0" class="hint">
      Intercepts {{ formatChance(side.intercepts) }} of the projectiles that would hit.
    </p>
  </TitledPanel>
</template>

<style scoped>
table {
  table-layout: fixed;
}

thead th:not(:first-child) {
  width: 58px;
  padding-left: 0;
  white-space: nowrap;
}

th > .share {
  height: 3px;
  margin-top: 2px;
}
</style>
