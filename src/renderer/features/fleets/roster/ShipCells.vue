<script setup lang="ts">
import { Check } from '@lucide/vue'
import HullIcon from '@renderer/components/cutaway/HullIcon.vue'
import { titleOf } from '@shared/design/design'
import { hullShapeOf } from '@shared/design/hull-shape'
import { canServe, type Vessel } from '@shared/fleet/assessed-ships'
import { formatExact, formatG, formatSm } from '@shared/words'
import { describeDeltaV } from '@shared/presentation/stat-line'
import { computed } from 'vue'
import { useFleetEditor } from '../editor'
import HpMeter from '../HpMeter.vue'
import { flagsOf } from './flags'

const props = defineProps<{ vessel: Vessel; selected: boolean; outdated: boolean }>()
defineEmits<{ toggle: [] }>()

const editor = useFleetEditor()
const flags = computed(() => flagsOf(props.vessel, props.outdated, editor))
</script>

<template>
  <span class="row" role="gridcell">
    <span class="tick" :class="{ selected }" aria-hidden="true" @click.stop="$emit('toggle')" @dblclick.stop>
      <Check v-if="selected" :size="11" :stroke-width="3.5" />
    </span>
    <HullIcon :shape="hullShapeOf(vessel.assessment)" :sm="vessel.assessment.design.sm" />
    <span class="row one-line"
      ><span class="name clipped" :title="titleOf(vessel.ship)" :class="{ lost: !canServe(vessel) }">{{
        titleOf(vessel.ship)
      }}</span>
      <span class="hint">{{ vessel.ship.hullNumber }}</span></span
    >
  </span>
  <span class="row one-line" role="gridcell">
    <span class="clipped">{{ titleOf(vessel.assessment.design) }}</span>
    <span class="hint">{{ formatSm(vessel.assessment.design.sm) }}</span>
  </span>
  <span class="clipped" role="gridcell">{{ vessel.ship.captain }}</span>
  <span role="gridcell">{{ vessel.ship.crewScore }}</span>
  <span class="row" role="gridcell">
    <span class="hp">
      {{ formatExact(vessel.currentStats.hp) }}
      <span class="hint">/ {{ formatExact(vessel.assessment.hp.value) }}</span>
    </span>
    <HpMeter class="grow" :vessel="vessel" />
  </span>
  <span class="clipped" role="gridcell">{{ formatG(vessel.currentStats.accelerationG) }}</span>
  <span class="clipped" role="gridcell">{{ describeDeltaV(vessel.currentStats) }}</span>
  <span class="row flags" role="gridcell" :title="flags.map(({ text }) => text).join(', ')">
    <span v-if="flags[0]" class="badge clipped" :class="flags[0].tone">{{ flags[0].text }}</span>
    <template v-if="flags.length > 1">
      <span class="badge" aria-hidden="true">+{{ flags.length - 1 }}</span>
      <span v-for="{ text } in flags.slice(1)" :key="text" class="unseen">{{ text }}</span>
    </template>
  </span>
</template>

<style scoped>
.tick {
  display: grid;
  flex: none;
  place-items: center;
  width: 15px;
  height: 15px;
  border: 1px solid var(--line-strong);
  border-radius: 4px;
  cursor: pointer;
}

.tick.selected {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}

.name {
  font-weight: 500;
}

.lost {
  color: var(--text-faint);
  text-decoration: line-through;
}

/* A number or size that does not fit beside its name wraps out of sight, whole. */
.one-line {
  flex-wrap: wrap;
  height: 1lh;
  overflow: hidden;
}

.hp {
  min-width: 84px;
  white-space: nowrap;
}

.flags {
  position: relative;
  gap: 4px;
}

.warning {
  color: var(--warning);
}

.error {
  color: var(--error);
}
</style>
