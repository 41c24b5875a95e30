<script setup lang="ts">
import PanelSection from '@renderer/components/PanelSection.vue'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { ammunitionOf, fuelOf, ordnanceOf } from '@shared/fleet/supplies'
import { computed } from 'vue'
import SupplyField from './SupplyField.vue'

const props = defineProps<{ vessel: Vessel }>()

const groups = computed(() => [
  {
    title: 'Fuel',
    unit: 'per cent left',
    inPerCent: true,
    colour: 'fuel',
    none: 'It has no tanks.',
    supplies: fuelOf(props.vessel),
  },
  {
    title: 'Ammunition',
    unit: 'shots left',
    colour: 'weapons',
    none: 'It has no weapon that runs out.',
    supplies: ammunitionOf(props.vessel),
  },
  {
    title: 'Ordnance',
    unit: 'packs left',
    colour: 'power',
    none: 'Its class carries none.',
    supplies: ordnanceOf(props.vessel),
  },
])
</script>

<template>
  <PanelSection
    v-for="{ title, unit, inPerCent, colour, none, supplies } in groups"
    :key="title"
    :title="title"
    :aside="supplies.length > 0 ? unit : undefined"
  >
    <SupplyField
      v-for="(supply, index) in supplies"
      :key="index"
      :supply="supply"
      :colour="colour"
      :in-per-cent="inPerCent"
    />
    <p v-if="supplies.length === 0" class="hint">{{ none }}</p>
  </PanelSection>
</template>
