<script setup lang="ts">
import type { Combatant } from '@shared/battle/battle'
import { distance } from '@shared/battle/geometry/space'
import { previewCoast } from '@shared/battle/plotting'
import type { Vector } from '@shared/flight/closing'
import { computed } from 'vue'
import { useTable } from '../table'
import BattleMap from './BattleMap.vue'
import type { Drag } from './gestures'

const { timeline, attention, plotter } = useTable()

const plot = computed(() => (plotter.isPlotting && plotter.preview.ok ? plotter.preview.value : undefined))

/** The pointer has no height, so it means the level that the ship would coast to. */
function makeFor([x, y]: Vector): void {
  if (plotter.isPlotting)
    plotter.makeFor([x, y, previewCoast(timeline.scene, attention.ship).motion.position[2]])
}

function dragFrom([x, y]: Vector, ship?: Combatant): Drag | undefined {
  const end = plot.value?.motion.position
  const isOnPlot = ship ? ship === attention.ship : end && distance(end, [x, y, end[2]]) < 0.7
  return plotter.isPlotting && isOnPlot ? makeFor : undefined
}

function pick({ id, side }: Combatant): void {
  if (side !== attention.ship.side && attention.enemies.some((enemy) => enemy.id === id)) attention.aimAt(id)
  else attention.select(id)
}
</script>

<template>
  <BattleMap
    :scene="timeline.scene"
    :ship="attention.ship"
    :target="attention.target"
    :reach="plotter.reach"
    :plot
    :drag-from
    @pick="pick"
    @open="attention.select($event.id)"
    @tap="makeFor"
  />
</template>
