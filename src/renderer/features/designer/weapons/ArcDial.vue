<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { ARC_NAMES } from '@shared/gunnery/weapons'
import type { Arc } from '@shared/rules/weapon'

/** `covered` are the arcs of all the ship's weapons; the rest are dotted. */
defineProps<{ chosen: readonly Arc[]; covered: readonly Arc[]; needsVertical: boolean }>()
defineEmits<{ toggle: [arc: Arc] }>()

const [RIM, HUB, CENTRE] = [98, 51, 13]

/** Bearings are in degrees clockwise from the bow. */
function at(bearing: number, radius: number): [number, number] {
  const angle = (bearing * Math.PI) / 180
  return [radius * Math.sin(angle), -radius * Math.cos(angle)]
}

function sector(
  arc: Arc,
  lines: string[],
  from: number,
  to: number,
  inner: number,
  outer: number,
): { arc: Arc; lines: string[]; path: string; x: number; y: number } {
  const [x, y] = at((from + to) / 2, (inner + outer) / 2)
  const path = `M${at(from, outer)}A${outer} ${outer} 0 0 1 ${at(to, outer)}L${at(to, inner)}A${inner} ${inner} 0 0 0 ${at(from, inner)}Z`
  return { arc, lines, path, x, y }
}

// B10
const SECTORS = [
  sector('forward', ['Forward', '120°'], -60, 60, HUB, RIM),
  sector('starboard', ['Stbd', '60°'], 60, 120, HUB, RIM),
  sector('aft', ['Aft', '120°'], 120, 240, HUB, RIM),
  sector('port', ['Port', '60°'], 240, 300, HUB, RIM),
  sector('zero-port', ['Zero', 'port'], 180, 360, CENTRE, HUB - 2),
  sector('zero-starboard', ['Zero', 'stbd'], 0, 180, CENTRE, HUB - 2),
]
const VERTICAL = { high: ArrowUp, low: ArrowDown } as const
</script>

<template>
  <div class="dial">
    <svg viewBox="-100 -100 200 200" role="group" aria-label="Arcs, seen from above">
      <g
        v-for="{ arc, lines, path, x, y } in SECTORS"
        :key="arc"
        role="button"
        tabindex="0"
        :aria-label="ARC_NAMES[arc]"
        :aria-pressed="chosen.includes(arc)"
        @click="$emit('toggle', arc)"
        @keydown.enter.space.prevent="$emit('toggle', arc)"
      >
        <path :d="path" />
        <text :x="x" :y="y - 3" class="name">{{ lines[0] }}</text>
        <text :x="x" :y="y + 10">{{ lines[1] }}</text>
        <circle v-if="!covered.includes(arc)" :cx="x" :cy="y + 17" r="2.3" />
      </g>
      <path class="bow" d="M0-7 5 6 0 3-5 6Z" />
    </svg>
    <div class="side stack">
      <AppButton
        v-for="(icon, arc) in VERTICAL"
        :key="arc"
        :icon="icon"
        :look="chosen.includes(arc) ? 'primary' : 'plain'"
        :aria-pressed="chosen.includes(arc)"
        @click="$emit('toggle', arc)"
      >
        {{ ARC_NAMES[arc] }}<span v-if="!covered.includes(arc)" class="dot" />
      </AppButton>
      <p v-if="needsVertical" class="hint">Must include high or low.</p>
      <p class="hint"><span class="dot" /> No weapon covers it.</p>
    </div>
  </div>
</template>

<style scoped>
.dial {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 84px;
  align-items: center;
  gap: 14px;
}

.dial > svg {
  max-height: 186px;
}

g {
  outline: none;
  cursor: pointer;
}

g path {
  fill: var(--raised);
  stroke: var(--panel);
  stroke-width: 2.5;
}

g:hover path {
  fill: var(--chosen);
}

g:focus-visible path {
  stroke: var(--text);
}

text {
  fill: var(--text-soft);
  font-size: 11.5px;
  text-anchor: middle;
}

.name {
  fill: var(--text);
  font-weight: 500;
}

g[aria-pressed='true'] path {
  fill: var(--accent);
}

g[aria-pressed='true'] text {
  fill: var(--on-accent);
  font-weight: 700;
}

circle {
  fill: var(--warning);
}

.bow {
  fill: var(--text);
}

.side {
  gap: 6px;
}

.side button {
  gap: 5px;
  padding: 0;
}

.dot {
  display: inline-block;
  width: 5px;
  height: 5px;
  border-radius: 50%;
  background: var(--warning);
  vertical-align: 1px;
}
</style>
