<script setup lang="ts">
import { Hexagon } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import { CONTROL_ROOM } from '@shared/design/edits/defaults'
import { withPart } from '@shared/design/slots'
import { hexKm } from '@shared/flight/scales'
import { formatDuration, formatKm } from '@shared/words'
import { computed } from 'vue'
import { useDesigner } from '../designer'
import ShapeField from '../forms/ShapeField.vue'
import PrintedFigures from './PrintedFigures.vue'

const designer = useDesigner()
const scale = computed(() => designer.ship.rules.campaign.scale)

function addSlots(): void {
  designer.apply(withPart(designer.ship.design, 'front-core', { system: CONTROL_ROOM }))
}
</script>

<template>
  <PanelSection title="Handling">
    <PrintedFigures :ids="['manoeuvreClass', 'turnDelay', 'hnd']" />
  </PanelSection>
  <PanelSection title="Crew"><PrintedFigures :ids="['crew', 'felt']" /></PanelSection>
  <PanelSection title="Taking hits"><PrintedFigures :ids="['hitTable', 'ht']" /></PanelSection>
  <PanelSection title="Hexes and Acc">
    <p class="hint">
      These are read at the campaign’s scale, {{ scale.name }}: {{ formatKm(hexKm(scale)) }} a hex and
      {{ formatDuration(scale.roundSeconds) }} a round. For another, name it: “Acc 3 at PL7”.
    </p>
  </PanelSection>
  <ShapeField />
  <PanelSection title="Systems">
    <p class="hint">This ship has no slots: a hit costs it HP and nothing else.</p>
    <div><AppButton small :icon="Hexagon" @click="addSlots">Give it slots</AppButton></div>
  </PanelSection>
</template>
