<script setup lang="ts">
import CountField from '@renderer/components/CountField.vue'
import { centreOfHex, hexAt } from '@shared/battle/geometry/hexes'
import { headingOf, pointing, times } from '@shared/battle/geometry/space'
import type { Placement } from '@shared/battle/movement/movement-system'
import { lengthOf } from '@shared/vector'
import { computed } from 'vue'

/** A thing that is `fixed` has only a position. */
const props = defineProps<{ fixed?: boolean }>()
const placement = defineModel<Placement>({ required: true })

const FARTHEST = 100_000

const fields = computed(() => {
  const { position, velocity, bow } = placement.value
  const [hex, height, speed] = [hexAt(position), position[2], lengthOf(velocity)]
  const course = headingOf(speed > 0 ? velocity : bow)
  const place = { least: -FARTHEST, most: FARTHEST }
  const all = [
    {
      label: 'Column',
      value: hex.q,
      ...place,
      change: (q: number) => ({ position: centreOfHex({ ...hex, q }, height) }),
    },
    {
      label: 'Row',
      value: hex.r,
      ...place,
      change: (r: number) => ({ position: centreOfHex({ ...hex, r }, height) }),
    },
    {
      label: 'Height',
      value: height,
      ...place,
      change: (z: number) => ({ position: [position[0], position[1], z] as const }),
    },
    {
      label: 'Facing',
      value: headingOf(bow),
      least: 0,
      most: 360,
      change: (to: number) => ({ bow: pointing(to) }),
    },
    {
      label: 'Speed',
      value: speed,
      least: 0,
      most: 10_000,
      change: (to: number) => ({ velocity: times(pointing(course), to) }),
    },
    {
      label: 'Course',
      value: course,
      least: 0,
      most: 360,
      change: (to: number) => ({ velocity: times(pointing(to), speed) }),
    },
  ]
  return props.fixed ? all.slice(0, 3) : all
})
</script>

<template>
  <div class="fields">
    <CountField
      v-for="{ label, value, least, most, change } in fields"
      :key="label"
      :label
      :least
      :most
      :model-value="Math.round(value) + 0"
      @update:model-value="placement = { ...placement, ...change($event) }"
    />
  </div>
</template>
