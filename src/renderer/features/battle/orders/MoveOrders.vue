<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import ShortcutKeys from '@renderer/components/ShortcutKeys.vue'
import { offerActions } from '@renderer/stores/actions'
import { headingOf } from '@shared/battle/geometry/space'
import { describeMoved } from '@shared/battle/movement-phase'
import { speedOf } from '@shared/battle/movement/movement-systems'
import type { Sighting } from '@shared/battle/orders'
import { pilotOf } from '@shared/battle/pilot'
import { expectedAt } from '@shared/battle/plotting'
import { parseSpeedIn } from '@shared/flight/parse-in-units'
import { formatSpeed } from '@shared/flight/readout'
import { formatFuel } from '@shared/presentation/campaign-units'
import { computed, shallowRef } from 'vue'
import { useBattleContext } from '../battle-context'
import { describeAcc, formatTenths, settingOnMap } from '../wording'
import BurnFields from './BurnFields.vue'
import HardBurn from './HardBurn.vue'
import ManoeuvreButtons from './ManoeuvreButtons.vue'
import SightingFields from './SightingFields.vue'
import TargetField from './TargetField.vue'

const { timeline, commands, selection, plotter } = useBattleContext()
const { mapless } = timeline.scene.setup
const { hexKm, kmsPerSpeed, movementSystem } = timeline.scene.context
const setting = settingOnMap(timeline.scene)
const sighting = shallowRef<Sighting>({ rangeKm: 0, closingKms: 1, section: 'front' })

const outcome = computed(() => {
  if (!plotter.preview.ok) return plotter.preview.message
  const { motion, deltaVKms } = plotter.preview.value
  const fuel = deltaVKms > 0 ? `Spends ${formatFuel(deltaVKms, setting)}.` : 'Spends no fuel.'
  const end = `speed ${formatTenths(speedOf(movementSystem, motion))}, height ${formatTenths(motion.position[2])}, facing ${Math.round(headingOf(motion.bow)) % 360}°`
  return mapless ? fuel : `${fuel} Ends at ${end}.`
})

const commit = (): void =>
  commands.give({
    kind: 'move',
    ship: selection.ship.id,
    move: plotter.move,
    ...(plotter.isHard && { hard: true }),
  })
const coast = (): void => commands.give({ kind: 'coast', ships: [selection.ship.id] })

function ram(): void {
  const { ship, target } = selection
  if (target)
    commands.give({
      kind: 'ram',
      ship: ship.id,
      target: target.id,
      ...(mapless && { sighting: sighting.value }),
    })
}

function close(): void {
  if (selection.target) plotter.makeFor(expectedAt(timeline.scene, selection.target))
}

function brake(): void {
  plotter.move = movementSystem.brake(selection.ship.motion, pilotOf(timeline.scene, plotter.ship))
}

const aids = mapless
  ? []
  : [
      { label: 'Close on the target', keys: ['K'], run: close },
      { label: 'Brake', keys: ['B'], run: brake },
      { label: 'Reset', keys: ['X'], run: plotter.reset },
    ]
offerActions(() => [
  { label: 'Make this move', keys: ['M'], run: commit },
  { label: 'Coast', keys: ['C'], run: coast },
  { label: 'Ram the target', run: ram },
  ...aids,
])
</script>

<template>
  <template v-if="plotter.isPlotting">
    <PanelSection
      title="Move"
      :aside="describeAcc(timeline.scene, pilotOf(timeline.scene, plotter.ship).acc)"
    >
      <p class="outcome" :class="{ error: !plotter.preview.ok }" role="status" aria-label="This move">
        {{ outcome }}
      </p>
      <HardBurn />
      <div class="fields two">
        <AppButton look="primary" @click="commit"
          >Make this move <ShortcutKeys keys="M" aria-hidden="true"
        /></AppButton>
        <AppButton @click="coast">Coast <ShortcutKeys keys="C" aria-hidden="true" /></AppButton>
      </div>
      <div v-if="!mapless" class="buttons">
        <AppButton v-for="{ label, run } in aids" :key="label" small @click="run">{{ label }}</AppButton>
      </div>
      <BurnFields v-if="plotter.move.kind === 'burn'" />
      <FormField
        v-else-if="plotter.move.kind === 'thrust'"
        label="Change of speed"
        :aside="`1 hex a round is ${formatSpeed(kmsPerSpeed, setting.units === 'hexes' ? { ...setting, units: 'real' } : setting)}`"
      >
        <QuantityField
          :key="selection.ship.id"
          label="Change of speed"
          :model-value="plotter.move.deltaV * kmsPerSpeed"
          :parse="(text) => parseSpeedIn(text, setting)"
          :format="(kms) => formatSpeed(kms, setting)"
          @update:model-value="plotter.move = { kind: 'thrust', deltaV: $event / kmsPerSpeed }"
        />
      </FormField>
      <ManoeuvreButtons v-else />
      <p class="hint">
        {{
          mapless
            ? 'Move the model by hand. Only its fuel is counted here.'
            : 'Or click the map, or drag the ship, to where it should end.'
        }}
      </p>
    </PanelSection>
    <PanelSection v-if="selection.target" title="Target">
      <div class="row">
        <TargetField class="grow" />
        <AppButton look="warning" @click="ram">Ram</AppButton>
      </div>
      <details v-if="mapless">
        <summary class="label">How a ram would strike</summary>
        <div class="stack"><SightingFields v-model="sighting" :hex-km /></div>
      </details>
    </PanelSection>
  </template>
  <PanelSection v-else title="Move">
    <p class="label">It {{ describeMoved(timeline.scene, selection.ship) }}</p>
    <AppButton v-if="selection.agenda.side !== null" @click="selection.select(selection.agenda.ships[0] ?? 0)"
      >Go to the ship whose move it is</AppButton
    >
  </PanelSection>
</template>

<style scoped>
.outcome {
  min-height: 2.8em;
}
</style>
