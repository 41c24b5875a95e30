<script setup lang="ts">
import PanelSection from '@renderer/components/PanelSection.vue'
import RuleLink from '@renderer/components/RuleLink.vue'
import { askAbout, designKey } from '@renderer/subject'
import { SECTIONS } from '@shared/design/slots'
import { offensiveGroups } from '@shared/fleet/arsenal'
import { describeReach, firingOn, oddsOn, piercingOf } from '@shared/fleet/shot-calculator'
import { vesselOfDesign } from '@shared/fleet/assessed-ships'
import { capitalised, formatPercent, listed } from '@shared/words'
import { watchDebounced } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { useRoute } from 'vue-router'
import { useDesigner } from '../designer'

const REST_MS = 150

const designer = useDesigner()
const key = designKey(String(useRoute().params.id))

/** It follows an edit a moment later, so that the edit itself paints first. */
const ship = shallowRef(designer.ship)
watchDebounced(
  () => designer.ship,
  (next) => (ship.value = next),
  { debounce: REST_MS },
)

const rows = computed(() => {
  const { rules } = ship.value
  const twin = vesselOfDesign(ship.value)
  return offensiveGroups(twin).map((group) => ({
    group,
    cells: SECTIONS.map((section) => {
      const situation = { rangeKm: 0, closingKms: 0, section, method: 'automatic' } as const
      const firing = firingOn(twin, group, situation, rules)
      const chance = firing.ok ? oddsOn(twin, firing.value.attack, section).penetrate : 0
      return { section, chance, reach: piercingOf(group.armament, twin, situation, rules)?.most ?? 'never' }
    }),
  }))
})

const verdict = computed(() => {
  const proof = SECTIONS.filter((_, index) => rows.value.every(({ cells }) => cells[index]?.chance === 0))
  if (proof.length === 0) return 'A sister ship could get through every section.'
  return `A sister ship could not get through the ${listed(proof, 'disjunction')}.`
})
</script>

<template>
  <PanelSection v-if="rows.length > 0" title="Against its own weapons">
    <template #actions><RuleLink rule="G12" /></template>
    <p>{{ verdict }}</p>
    <table v-for="{ group, cells } in rows" :key="group.id">
      <caption>
        {{
          group.name
        }}
      </caption>
      <thead>
        <tr>
          <th v-for="section in SECTIONS" :key="section" scope="col" class="hint">
            {{ capitalised(section) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <td v-for="{ section, chance, reach } in cells" :key="section">
            <template v-if="chance > 0"
              ><b>{{ formatPercent(chance) }}</b>
              <span class="label">{{ describeReach(reach) }}</span></template
            >
            <span v-else class="label">never</span>
          </td>
        </tr>
      </tbody>
    </table>
    <p class="hint">
      The chance that a hit penetrates at close range, from rest, and how far the best roll does.
      <RouterLink :to="askAbout('gunnery', key, key)">Open in Gunnery</RouterLink>
    </p>
  </PanelSection>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

caption {
  padding-top: 6px;
  border-top: 1px solid var(--line);
  font-weight: 500;
  text-align: left;
}

th,
td {
  padding: 0;
  font-weight: 400;
  text-align: left;
  vertical-align: baseline;
}

b {
  display: block;
}
</style>
