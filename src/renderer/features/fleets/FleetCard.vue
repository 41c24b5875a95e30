<script setup lang="ts">
import AppMenu from '@renderer/components/AppMenu.vue'
import ShipThumbnail from '@renderer/components/cutaway/ShipThumbnail.vue'
import { titleOf } from '@shared/design/design'
import { classesOf } from '@shared/fleet/classes'
import { ourShipOf, type Fleet } from '@shared/fleet/fleet'
import { assessShips } from '@shared/fleet/assessed-ships'
import { totalsOf } from '@shared/fleet/totals'
import { NOTHING } from '@shared/presentation/stat-line'
import type { Stored } from '@shared/stored'
import { formatExact, formatMoney, formatTons } from '@shared/words'
import { useElementVisibility } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { describeShip } from './current-figures'
import { useFleetActions } from './fleet-actions'
import { useFleetRules } from './fleet-rules'

const props = defineProps<{ record: Stored<Fleet> }>()
defineEmits<{ open: [id: string] }>()

const actionsFor = useFleetActions()
const rulesOf = useFleetRules()
/** A fleet is worked out only once its card has scrolled into view. */
const isSeen = useElementVisibility(useTemplateRef('card'), { once: true })

const name = computed(() => titleOf(props.record.value))
const vessels = computed(() => assessShips(props.record.value, rulesOf(props.record)))
const largestFirst = computed(() =>
  classesOf(vessels.value).sort((a, b) => b.assessment.design.sm - a.assessment.design.sm),
)
const ours = computed(() => vessels.value.find(({ ship }) => ship === ourShipOf(props.record.value)))
const composition = computed(() =>
  ours.value
    ? describeShip(ours.value)
    : largestFirst.value
        .map(({ vessels, assessment }) => `${vessels.length} × ${titleOf(assessment.design)}`)
        .join(' · '),
)
const stats = computed(() => {
  const { cost, massTons, battleValue } = totalsOf(vessels.value)
  if (ours.value) {
    const { ship, currentStats, assessment } = ours.value
    return {
      'Hit points': `${formatExact(currentStats.hp)} of ${formatExact(assessment.hp.value)}`,
      Cost: formatMoney(cost.value),
      Purse: ship.purse === undefined ? NOTHING : formatMoney(ship.purse),
      'Battle value': formatExact(battleValue.value),
    }
  }
  return {
    Ships: formatExact(vessels.value.length),
    Cost: formatMoney(cost.value),
    Tonnage: formatTons(massTons.value),
    'Battle value': formatExact(battleValue.value),
  }
})
// The shortcuts belong to the fleet's own screen.
const actions = computed(() => actionsFor(props.record).map((action) => ({ ...action, keys: undefined })))
</script>

<template>
  <li ref="card" class="card panel">
    <div class="row">
      <span class="colour" :style="{ background: record.value.colour }" />
      <button type="button" class="name clipped" @click="$emit('open', record.id)">{{ name }}</button>
      <span v-if="ourShipOf(record.value)" class="badge">Our ship</span>
      <span class="hint grow clipped">{{ record.value.faction }}</span>
      <span class="more"
        ><AppMenu :label="`${ourShipOf(record.value) ? 'Ship' : 'Fleet'} menu: ${name}`" :actions="actions"
      /></span>
    </div>
    <template v-if="isSeen">
      <div class="drawing">
        <ShipThumbnail v-if="largestFirst[0]" :figures="largestFirst[0].assessment" />
        <span v-else class="hint">No ships yet</span>
      </div>
      <p class="label clipped composition">{{ composition }}</p>
      <dl>
        <div v-for="(text, label) in stats" :key="label">
          <dt class="hint">{{ label }}</dt>
          <dd class="clipped">{{ text }}</dd>
        </div>
      </dl>
    </template>
  </li>
</template>

<style scoped src="@renderer/styles/list-card.css"></style>

<style scoped>
.card {
  position: relative;
  padding: 8px 14px;
  contain: strict;
}

.colour {
  flex: none;
  width: 10px;
  height: 10px;
  border-radius: 3px;
}

.more {
  position: relative;
  display: flex;
  margin-right: -7px;
}

.drawing {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 84px;
  margin: 6px 0 8px;
}

.composition {
  height: 23px;
}
</style>
