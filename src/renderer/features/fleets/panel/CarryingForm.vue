<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import { titleOf } from '@shared/design/design'
import { berthingOf, canCarry, carriersFor, upperStageSm } from '@shared/fleet/carried-craft'
import { setCarrier } from '@shared/fleet/edits'
import { idsOf, type Vessel } from '@shared/fleet/assessed-ships'
import { counted, formatSm, formatTons } from '@shared/words'
import { computed } from 'vue'
import { useFleetEditor } from '../editor'
import LevelMeter from '../LevelMeter.vue'
import { stableComputed } from '@renderer/stable-computed'
import SharedField from './SharedField.vue'

const editor = useFleetEditor()

function roomIn({ ship, assessment: { hangarTons } }: Vessel): string {
  const spare = hangarTons.value - (editor.berths.get(ship.id)?.usedTons ?? 0)
  if (spare < 0) return `${formatTons(-spare)} over`
  return hangarTons.value > 0 ? `${formatTons(spare)} free` : 'upper stage'
}

const carriers = stableComputed(() => [
  { value: '', label: 'Nothing: it flies by itself' },
  ...carriersFor(editor.vessels, editor.selection).map((carrier) => ({
    value: carrier.ship.id,
    label: titleOf(carrier.ship),
    hint: roomIn(carrier),
  })),
])

const berth = computed(() => {
  const { single, berths } = editor
  return single && (berths.get(single.ship.id) ?? (canCarry(single) ? berthingOf(single, []) : null))
})
const hangarTons = computed(() => berth.value?.carrier.assessment.hangarTons.value ?? 0)
</script>

<template>
  <PanelSection v-if="carriers.length > 1 || berth" title="Carrying">
    <SharedField
      v-if="carriers.length > 1"
      label="Carried by"
      :choices="carriers"
      :values="editor.selection.map(({ ship }) => ship.carriedBy ?? '')"
      @choose="editor.apply(setCarrier(editor.fleet, editor.selectedIds, $event || undefined))"
    />
    <template v-if="berth">
      <p v-if="upperStageSm(berth.carrier)" class="row">
        <span class="label grow">Upper stage</span>
        <span class="clipped">{{
          berth.stage
            ? titleOf(berth.stage.ship)
            : `Room for one of ${formatSm(upperStageSm(berth.carrier) ?? 0)}`
        }}</span>
      </p>
      <template v-if="hangarTons > 0">
        <p class="row">
          <span class="label grow">Hangar space</span>
          {{ formatTons(berth.usedTons) }} of {{ formatTons(hangarTons) }}
        </p>
        <LevelMeter :share="berth.usedTons / hangarTons" :colour="berth.fault ? 'warning' : 'accent'" />
      </template>
      <p v-if="berth.fault" class="label warning">{{ berth.fault }}</p>
      <AppButton
        v-if="berth.craft.length > 0 && !editor.isShipsPage"
        small
        @click="editor.select(idsOf(berth.craft))"
        >Select the {{ counted(berth.craft.length, 'craft', 'craft') }} aboard</AppButton
      >
      <p v-else-if="!berth.stage && !editor.isShipsPage" class="hint">
        To load it, select the craft and set what they are carried by.
      </p>
    </template>
  </PanelSection>
</template>
