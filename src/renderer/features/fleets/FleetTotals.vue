<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import StatDetails from '@renderer/components/StatDetails.vue'
import StatStrip from '@renderer/components/StatStrip.vue'
import StatTile from '@renderer/components/StatTile.vue'
import { assessShips } from '@shared/fleet/assessed-ships'
import { totalsOf } from '@shared/fleet/totals'
import { computed } from 'vue'
import { useFleetEditor } from './editor'
import { tilesOf, type Tile } from './tiles'

const editor = useFleetEditor()
const tiles = computed(() => tilesOf(editor.fleet, editor.totals))
const previewed = computed(
  () => editor.preview && tilesOf(editor.preview, totalsOf(assessShips(editor.preview, editor.rules))),
)

const inFull = ({ value, unit }: Tile): string => [value, unit].filter(Boolean).join(' ')

function next(tile: Tile, index: number): string | undefined {
  const after = previewed.value?.[index]
  return after && inFull(after) !== inFull(tile) ? inFull(after) : undefined
}
</script>

<template>
  <StatStrip class="totals">
    <StatTile
      v-for="(tile, index) in tiles"
      :key="tile.label"
      :label="tile.label"
      :value="tile.value"
      :unit="tile.unit"
      :note="tile.note"
      :alert="tile.alert"
      :next="next(tile, index)"
    >
      <StatDetails :stats="tile.details" />
      <p v-if="tile.meaning" class="hint meaning">{{ tile.meaning }}</p>
      <AppButton v-if="tile.shipId" small @click="editor.select([tile.shipId])">Select that ship</AppButton>
    </StatTile>
  </StatStrip>
</template>

<style scoped>
/* A long ship's name must not take the room of the other notes. */
.totals :deep(.note) {
  max-width: max(136px, 11vw);
}

.meaning {
  max-width: 340px;
}
</style>
