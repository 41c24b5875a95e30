<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { SECTORS } from '@shared/drawing/arc-sectors'
import { ARC_NAMES } from '@shared/gunnery/weapons'
import type { Arc } from '@shared/rules/weapon'

/** `covered` are the arcs of all the ship's weapons; the rest are dotted. */
defineProps<{ chosen: readonly Arc[]; covered: readonly Arc[]; needsVertical: boolean }>()
defineEmits<{ toggle: [arc: Arc] }>()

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
  max-height: clamp(156px, 100vh - 564px, 186px);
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
