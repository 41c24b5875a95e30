<script setup lang="ts">
import { ChevronDown, ChevronUp, Layers } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import { canServe } from '@shared/fleet/assessed-ships'
import type { Fleet } from '@shared/fleet/fleet'
import { isDamaged } from '@shared/ship/condition'
import type { Stored } from '@shared/stored'
import { counted, formatExact } from '@shared/words'
import { useMediaQuery, useSessionStorage } from '@vueuse/core'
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
/** In a short window the roster has all the room, until the charts or the drawing are asked for. */
const isShort = useMediaQuery('(height < 800px)')
const isDockOpen = useSessionStorage('fleet-dock', false)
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
      <template v-if="editor.vessels.length > 0">
        <div v-if="isDockOpen || !isShort" class="dock panel">
          <ShipState v-if="editor.single" :vessel="editor.single" />
          <FleetCharts v-else />
        </div>
        <AppButton
          v-if="isShort"
          class="fold"
          look="quiet"
          small
          :icon="isDockOpen ? ChevronDown : ChevronUp"
          :aria-expanded="isDockOpen"
          @click="isDockOpen = !isDockOpen"
        >
          {{ editor.single ? 'Drawing and figures' : 'Charts' }}
        </AppButton>
      </template>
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

.fold {
  margin: -6px 0 -8px;
}

.dock {
  flex: none;
  height: clamp(216px, 26vh, 300px);
  contain: strict;
}
</style>
