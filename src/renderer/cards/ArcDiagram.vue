<script setup lang="ts">
import type { Arc } from '@shared/rules/weapon'
import { computed } from 'vue'

/** The letters of the weapons that bear in each arc. */
const { letters } = defineProps<{ letters: Readonly<Record<Arc, readonly string[]>> }>()

const [OUTER, INNER] = [67, 29]

function at(radius: number, degrees: number): string {
  const angle = (degrees * Math.PI) / 180
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`
}

function sector(from: number, to: number): string {
  return `M${at(OUTER, from)}A${OUTER} ${OUTER} 0 0 1 ${at(OUTER, to)}L${at(INNER, to)}A${INNER} ${INNER} 0 0 0 ${at(INNER, from)}z`
}

const half = (sweep: 0 | 1): string => `M0 ${-INNER}A${INNER} ${INNER} 0 0 ${sweep} 0 ${INNER}z`
const tile = (top: number): string => `M75 ${top}h21q3 0 3 3v42q0 3-3 3h-21q-3 0-3-3v-42q0-3 3-3z`

/** B10 gives the angles. */
const AREAS: readonly { arc: Arc; name: string; path: string; x: number; y: number; across: number }[] = [
  { arc: 'forward', name: 'Forward', path: sector(-60, 60), x: 0, y: -46, across: 9 },
  { arc: 'starboard', name: 'Stbd', path: sector(60, 120), x: 48, y: 3, across: 3 },
  { arc: 'aft', name: 'Aft', path: sector(120, 240), x: 0, y: 50, across: 9 },
  { arc: 'port', name: 'Port', path: sector(240, 300), x: -48, y: 3, across: 3 },
  { arc: 'zero-port', name: 'Zero', path: half(0), x: -13, y: 3, across: 3 },
  { arc: 'zero-starboard', name: 'Zero', path: half(1), x: 13, y: 3, across: 3 },
  { arc: 'high', name: 'High', path: tile(-66), x: 85.5, y: -39, across: 3 },
  { arc: 'low', name: 'Low', path: tile(18), x: 85.5, y: 45, across: 3 },
]

const areas = computed(() =>
  AREAS.map((area) => {
    const lines = letters[area.arc].join('').match(new RegExp(`.{1,${area.across}}`, 'g')) ?? []
    return { ...area, lines, top: area.y - 4.5 * lines.length }
  }),
)
</script>

<template>
  <svg class="arcs" viewBox="-68 -70 168 140" role="img" aria-label="The weapons that bear in each arc">
    <template v-for="{ arc, name, path, x, top, lines } in areas" :key="arc">
      <path :d="path" :class="{ blind: lines.length === 0 }" />
      <text :x :y="top">{{ name }}</text>
      <text v-for="(line, index) in lines" :key="index" class="letters" :x :y="top + 9.5 * (index + 1)">
        {{ line }}
      </text>
    </template>
  </svg>
</template>
