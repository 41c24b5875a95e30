<script setup lang="ts">
import { Layers } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import { canServe } from '@shared/fleet/assessed-ships'
import type { Fleet } from '@shared/fleet/fleet'
import { isDamaged } from '@shared/ship/condition'
import type { Stored } from '@shared/stored'
import { counted, formatExact } from '@shared/words'
import { computed, toRef, useTemplateRef } from 'vue'
import WarningBar from './WarningBar.vue'
import { provideFleetEditor } from './editor'
import FleetCharts from './FleetCharts.vue'
import FleetHeader from './FleetHeader.vue'
import FleetTotals from './FleetTotals.vue'
import FleetPanel from './panel/FleetPanel.vue'
import FleetRoster from './roster/FleetRoster.vue'
import ShipState from './ShipState.vue'
import { fleetWarningsOf } from './warnings'

const props = defineProps<{ record: Stored<Fleet> }>()

const editor = provideFleetEditor(toRef(props, 'record'))
const panel = useTemplateRef('panel')
const warnings = computed(() => fleetWarningsOf(editor))
const tally = computed(() => {
  const serving = editor.vessels.filter(canServe)
  if (editor.vessels.length === 0) return ''
  const damaged = serving.filter(({ ship }) => isDamaged(ship.condition))
  return `${formatExact(serving.length)} of ${counted(editor.vessels.length, 'ship')} in service · ${formatExact(damaged.length)} damaged`
})
</script>

<template>
  <FleetHeader @add="panel?.open('Add')" />
  <FleetTotals />
  <div class="fleet">
    <div class="bench">
      <FleetRoster v-if="editor.vessels.length + editor.fleet.squadrons.length > 0" />
      <EmptyState
        v-else
        :icon="Layers"
        title="No ships yet"
        text="Choose a class and how many. Each ship gets a name and a hull number, and then keeps its own crew, damage and fuel."
      >
        <AppButton @click="panel?.open('Add')">Choose a class</AppButton>
      </EmptyState>
      <div v-if="editor.vessels.length > 0" class="dock panel">
        <ShipState v-if="editor.single" :vessel="editor.single" />
        <FleetCharts v-else />
      </div>
    </div>
    <FleetPanel ref="panel" />
  </div>
  <WarningBar :warnings="warnings" :state="tally" />
</template>

<style scoped>
.fleet {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(304px, 23vw, 380px);
  min-height: 0;
}

.bench {
  display: flex;
  flex-direction: column;
  gap: 10px;
  padding: 10px clamp(10px, 1.1vw, 16px) 12px;
  container-type: inline-size;
}

.dock {
  flex: none;
  height: clamp(186px, 26vh, 300px);
  contain: strict;
}
</style>
