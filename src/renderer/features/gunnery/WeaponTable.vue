<script setup lang="ts">
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { SECTIONS } from '@shared/design/slots'
import { describeReach, firingOn, oddsOn, piercingOf } from '@shared/fleet/shot-calculator'
import { NOTHING } from '@shared/presentation/stat-line'
import { describeAttack } from '@shared/gunnery/attack'
import { hitChances } from '@shared/gunnery/to-hit'
import { formatDistance } from '@shared/magnitudes'
import { capitalised, formatKm, formatPercent } from '@shared/words'
import { computed } from 'vue'
import { useGunnery } from './gunnery'

const gunnery = useGunnery()

const reaches = computed(() =>
  gunnery.groups.map(({ armament }) =>
    SECTIONS.map(
      (section) =>
        piercingOf(armament, gunnery.target.vessel, { ...gunnery.approach, section }, gunnery.rules)?.most ??
        'never',
    ),
  ),
)
const rows = computed(() =>
  gunnery.groups.map((group) => {
    const { target, situation, rules } = gunnery
    const firing = firingOn(target.vessel, group, situation, rules)
    if (!firing.ok) return { group, damage: group.outage ?? 'no shot', chance: NOTHING }
    const { attack } = firing.value
    const { penetrate } = oddsOn(
      target.vessel,
      attack,
      situation.section,
      hitChances(gunnery.toHitFor(firing.value), rules),
    )
    const shots = group.rateOfFire > 1 ? `${group.rateOfFire} of ` : ''
    return { group, damage: shots + describeAttack(attack), chance: formatPercent(penetrate) }
  }),
)
</script>

<template>
  <TitledPanel title="Every weapon" aside="and how far its best roll gets through each section">
    <table class="figures">
      <thead>
        <tr>
          <th scope="col" class="name">Weapon</th>
          <th scope="col">At {{ formatDistance(gunnery.rangeKm) }}</th>
          <th scope="col" class="chance">Penetrates</th>
          <th v-for="section in SECTIONS" :key="section" scope="col">{{ capitalised(section) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ group, damage, chance }, index) in rows"
          :key="group.id"
          :aria-current="group.id === gunnery.group?.id"
        >
          <th scope="row">
            <button type="button" @click="gunnery.settings.group = group.id">
              {{ group.name }} <span class="label">{{ group.place }}</span>
            </button>
          </th>
          <td>{{ damage }}</td>
          <td>{{ chance }}</td>
          <td v-for="(reach, order) in reaches[index]" :key="order" :class="{ hint: reach === 'never' }">
            {{ typeof reach === 'number' ? formatKm(reach) : describeReach(reach) }}
          </td>
        </tr>
      </tbody>
    </table>
  </TitledPanel>
</template>

<style scoped>
table {
  table-layout: fixed;
}

.name {
  width: 28%;
}

.chance {
  width: 80px;
}

td {
  white-space: nowrap;
}

@media (width < 1100px) {
  table {
    font-size: 12px;
  }

  .name {
    width: 22%;
  }

  .chance {
    width: 76px;
  }
}

tbody tr {
  position: relative;
}

button {
  text-align: left;
}

button::after {
  content: '';
  position: absolute;
  inset: 0;
}

button:hover {
  color: var(--accent);
}
</style>
