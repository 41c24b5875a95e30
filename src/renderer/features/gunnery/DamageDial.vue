<script setup lang="ts">
import { SECTORS } from '@shared/drawing/arc-sectors'
import type { Bearing } from '@shared/fleet/shot-odds'
import { ARC_NAMES } from '@shared/gunnery/weapons'
import type { Arc } from '@shared/rules/weapon'
import { formatExact } from '@shared/words'
import { computed } from 'vue'

const props = defineProps<{ bearings: readonly Bearing[] }>()

const CELLS = [
  ...SECTORS.map((sector) => ({
    ...sector,
    name: sector.arc.startsWith('zero') ? 'Zero' : ARC_NAMES[sector.arc],
  })),
  { arc: 'high' as Arc, name: '↑ High', path: 'M112-46h64v43h-64Z', x: 144, y: -24 },
  { arc: 'low' as Arc, name: '↓ Low', path: 'M112 3h64v43h-64Z', x: 144, y: 25 },
]

const cells = computed(() => {
  const most = Math.max(1, ...props.bearings.map(({ damagePerRound }) => damagePerRound))
  return CELLS.map((cell) => {
    const damagePerRound = props.bearings.find(({ arc }) => arc === cell.arc)?.damagePerRound ?? 0
    const tint = damagePerRound > 0 ? 12 + (38 * damagePerRound) / most : 0
    return { ...cell, damagePerRound, fill: `color-mix(in srgb, var(--weapons) ${tint}%, var(--raised))` }
  })
})
</script>

<template>
  <svg viewBox="-100 -100 278 200" role="img" aria-label="Damage a round in each arc, seen from above">
    <g v-for="{ arc, name, path, x, y, damagePerRound, fill } in cells" :key="arc">
      <path :d="path" :style="{ fill }" />
      <text :x="x" :y="y - 3">{{ name }}</text>
      <text :x="x" :y="y + 7" class="figure">
        {{ damagePerRound > 0 ? formatExact(damagePerRound) : 'none' }}
      </text>
    </g>
    <path class="bow" d="M0-7 5 6 0 3-5 6Z" />
  </svg>
</template>

<style scoped>
svg {
  flex: 1 0 250px;
  width: 100%;
  max-height: 460px;
  margin-block: auto;
  contain: size;
}

g path {
  stroke: var(--panel);
  stroke-width: 2;
}

text {
  fill: var(--text);
  font-size: 7.5px;
  text-anchor: middle;
}

.figure {
  font-size: 8.5px;
  font-weight: 600;
}

.bow {
  fill: var(--text);
}
</style>
