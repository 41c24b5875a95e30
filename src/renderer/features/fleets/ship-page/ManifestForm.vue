<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import TextField from '@renderer/components/TextField.vue'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { cargoLoadOf, MOST_CARGO_ITEMS, type CargoItem } from '@shared/fleet/ships-papers'
import { parseMass } from '@shared/quantities'
import { cargoRoomOf } from '@shared/ship/cargo-room'
import { formatTons } from '@shared/words'
import { computed, nextTick } from 'vue'
import { useFleetEditor } from '../editor'
import LevelMeter from '../LevelMeter.vue'

const props = defineProps<{ vessel: Vessel }>()

const editor = useFleetEditor()
const manifest = computed(() => props.vessel.ship.manifest ?? [])
const load = computed(() => cargoLoadOf(props.vessel.ship))
const room = computed(() => cargoRoomOf(props.vessel.assessment, props.vessel.ship.condition)?.value)
const isFull = computed(() => manifest.value.length >= MOST_CARGO_ITEMS)

function set(place: number, item: CargoItem, field: keyof CargoItem): void {
  editor.changeSelected({ manifest: manifest.value.with(place, item) }, `cargo ${place} ${field}`)
}

async function add(): Promise<void> {
  const { length } = manifest.value
  editor.changeSelected({ manifest: [...manifest.value, { name: '', tons: 0 }] })
  await nextTick()
  document.getElementById(`cargo-${length}`)?.focus()
}
</script>

<template>
  <PanelSection
    title="Manifest"
    :aside="formatTons(load) + (room === undefined ? '' : ` of ${formatTons(room)}`)"
  >
    <template v-if="room !== undefined">
      <LevelMeter :share="load && load / room" :colour="load > room ? 'warning' : 'structure'" />
      <p v-if="load > room" class="label warning">
        {{ formatTons(load - room) }} more than her holds take.
      </p></template
    >
    <p v-if="manifest.length === 0" class="hint">List what she carries.</p>
    <div v-for="(item, place) in manifest" :key="`${place} of ${manifest.length}`" class="item">
      <TextField
        :id="`cargo-${place}`"
        :label="`Cargo ${place + 1}`"
        placeholder="Such as machine parts"
        :model-value="item.name"
        @update:model-value="set(place, { ...item, name: $event }, 'name')"
      />
      <QuantityField
        :label="`Tons of cargo ${place + 1}`"
        :parse="parseMass"
        :format="formatTons"
        reads-back
        :model-value="item.tons"
        @update:model-value="set(place, { ...item, tons: $event }, 'tons')"
      />
      <AppButton
        look="quiet"
        :icon="X"
        :label="`Remove cargo ${place + 1}`"
        @click="editor.changeSelected({ manifest: manifest.toSpliced(place, 1) })"
      />
    </div>
    <AppButton small :icon="Plus" :disabled="isFull" @click="add">Add cargo</AppButton>
    <p v-if="isFull" class="hint">A manifest holds {{ MOST_CARGO_ITEMS }} items at most.</p>
  </PanelSection>
</template>

<style scoped>
.item {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 80px auto;
  align-items: start;
  gap: 6px;
}
</style>
