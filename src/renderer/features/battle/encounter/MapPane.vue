<script setup lang="ts">
import { Dices, Swords } from '@lucide/vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import type { Combatant } from '@shared/battle/battle'
import { snapped } from '@shared/battle/geometry/hexes'
import { distance } from '@shared/battle/geometry/space'
import { required } from '@shared/required'
import type { Vector } from '@shared/vector'
import BattleMap from '../map/BattleMap.vue'
import type { Drag } from '../map/gestures'
import { useEncounterEditor } from './editor'

const emit = defineEmits<{ pick: [] }>()

const editor = useEncounterEditor()

function pick({ id }: Combatant): void {
  editor.choose(id)
  emit('pick')
}

function dragFrom([x, y]: Vector, ship?: Combatant): Drag | undefined {
  const [{ planets }, mergeKey] = [editor.fight, crypto.randomUUID()]
  const moved = <Thing extends { position: Vector }>(thing: Thing, to: Vector): Thing => ({
    ...thing,
    position: snapped([to[0], to[1], thing.position[2]]),
  })
  if (ship) {
    const { placement } = required(editor.staging.setup.ships[ship.id])
    pick(ship)
    return (to) => editor.plan([ship.id], { placement: moved(placement, to) }, mergeKey)
  }
  const hexKm = editor.scene?.context.hexKm ?? 1
  const planet = planets.find(
    ({ position, diameterKm }) =>
      distance(position, [x, y, position[2]]) <= Math.max(diameterKm / hexKm, 1) / 2,
  )
  return (
    planet &&
    ((to) => editor.apply({ planets: planets.with(planets.indexOf(planet), moved(planet, to)) }, mergeKey))
  )
}
</script>

<template>
  <EmptyState v-if="!editor.scene" :icon="Swords" title="Not ready yet" :text="editor.fault?.message ?? ''" />
  <EmptyState
    v-else-if="editor.scene.setup.mapless"
    :icon="Dices"
    title="The models are on your table"
    text="The app keeps initiative, fuel, ammunition, damage and the score. You type the range and aspect of each shot."
  />
  <BattleMap v-else shows-awaited :scene="editor.scene" :ship="editor.chosen" :drag-from @pick="pick" />
</template>
