<script setup lang="ts">
import { FATES } from '@shared/battle/fates'
import type { SideReport } from '@shared/battle/report'
import { slotName } from '@shared/design/slots'
import { counted, formatExact, formatKms, formatMoney, formatPercent } from '@shared/words'

/** It flows over as many pages as it needs, and takes its colours from where it stands. */
defineProps<{ title: string; outcome: string; terms: string; sides: readonly SideReport[] }>()

const SHIP_COLUMNS = [
  'Ship',
  'Fate',
  'HP left',
  'HP lost',
  'HP dealt',
  'Ammo used',
  'Packs used',
  'Shots stopped',
  'Delta-v used',
]
const WEAPON_COLUMNS = ['Weapon', 'Shots', 'Hits', 'Harmless hits', 'HP dealt']
</script>

<template>
  <article class="report">
    <div>
      <p class="small">After-action report · {{ title }}</p>
      <h2>{{ outcome }}</h2>
      <p class="small">{{ terms }}</p>
    </div>
    <div v-for="({ name, score, lostShare, ships, weapons }, side) in sides" :key="side">
      <div class="side">
        <h3>{{ name }}</h3>
        <span class="small"
          >{{ counted(ships.length, 'ship') }} · lost {{ formatPercent(lostShare) }} of its value</span
        >
        <b data-score>Score {{ formatMoney(score.value) }}</b>
      </div>
      <table>
        <thead>
          <tr>
            <th v-for="column in SHIP_COLUMNS" :key="column" scope="col">{{ column }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="ship in ships" :key="ship.id">
            <th scope="row">
              {{ ship.name }}
              <p v-if="ship.systemsHit.length > 0" class="small">
                Hit: {{ ship.systemsHit.map(slotName).join(', ') }}
              </p>
            </th>
            <td>{{ FATES[ship.fate] }}</td>
            <td>{{ formatExact(ship.hp) }} / {{ formatExact(ship.fullHp) }}</td>
            <td
              v-for="(count, column) in [
                ship.hpLost,
                ship.hpDealt,
                ship.shotsSpent,
                ship.packsSpent,
                ship.intercepted,
              ]"
              :key="column"
            >
              {{ count ? formatExact(count) : '–' }}
            </td>
            <td>{{ ship.deltaVSpentKms ? formatKms(ship.deltaVSpentKms) : '–' }}</td>
          </tr>
        </tbody>
      </table>
      <table v-if="weapons.length > 0">
        <thead>
          <tr>
            <th v-for="column in WEAPON_COLUMNS" :key="column" scope="col">{{ column }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="weapon in weapons" :key="weapon.weapon">
            <th scope="row">{{ weapon.name }}</th>
            <td
              v-for="(count, column) in [weapon.shots, weapon.hits, weapon.harmless, weapon.hpDealt]"
              :key="column"
            >
              {{ formatExact(count) }}
            </td>
          </tr>
        </tbody>
      </table>
      <p v-if="score.terms.length > 0" class="small">
        Scored for
        {{ score.terms.map(({ label, amount }) => `${label}: ${formatMoney(amount)}`).join('; ') }}.
      </p>
    </div>
  </article>
</template>

<style scoped>
.report {
  display: grid;
  gap: 24px;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 24px;
}

h3,
b {
  font-size: 15px;
}

.side {
  display: flex;
  align-items: baseline;
  gap: 12px;
  padding-bottom: 4px;
  border-bottom: 2px solid;
  break-after: avoid;
}

b {
  margin-left: auto;
  white-space: nowrap;
}

.small,
thead {
  color: var(--text-soft);
  font-size: 11px;
}

table {
  width: 100%;
  margin: 4px 0 10px;
  border-collapse: collapse;
}

tr {
  border-bottom: 1px solid var(--line);
  break-inside: avoid;
}

th,
td {
  padding: 3px 0 3px 12px;
  font-weight: 400;
  text-align: right;
  vertical-align: top;
  white-space: nowrap;
}

thead th {
  vertical-align: bottom;
  white-space: normal;
  overflow-wrap: normal;
}

th:first-child {
  width: 34%;
  padding-left: 0;
  text-align: left;
  white-space: normal;
}
</style>
