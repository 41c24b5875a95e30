<script setup lang="ts">
import FigureTerms from '@renderer/components/FigureTerms.vue'
import StatDetails from '@renderer/components/StatDetails.vue'
import StatStrip from '@renderer/components/StatStrip.vue'
import StatTile from '@renderer/components/StatTile.vue'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { cargoLoadOf } from '@shared/fleet/ships-papers'
import { cargoRoomOf } from '@shared/ship/cargo-room'
import { formatTons } from '@shared/words'
import { computed } from 'vue'
import { currentFigures } from '../current-figures'

const MOST_TILES = 5

const props = defineProps<{ vessel: Vessel }>()

const figures = computed(() => currentFigures(props.vessel).slice(0, MOST_TILES))
const load = computed(() => cargoLoadOf(props.vessel.ship))
const room = computed(() => cargoRoomOf(props.vessel.assessment, props.vessel.ship.condition))
</script>

<template>
  <StatStrip>
    <StatTile
      v-for="{ label, now, whole } in figures"
      :key="label"
      :label="label"
      :value="now"
      :note="now === whole ? '' : `of ${whole}`"
      :alert="now !== whole"
    >
      <StatDetails
        :stats="[
          { label: 'As she stands', text: now },
          { label: 'Whole and fuelled', text: whole },
        ]"
      />
    </StatTile>
    <StatTile
      v-if="room"
      label="Cargo"
      :value="formatTons(load)"
      :note="`of ${formatTons(room.value)}`"
      :alert="load > room.value"
    >
      <FigureTerms label="Room for cargo" :figure="room" :format="formatTons" />
    </StatTile>
  </StatStrip>
</template>
