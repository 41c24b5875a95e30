<script setup lang="ts">
import { COLOURS } from '@shared/drawing/paint'
import type { Highlight } from '@shared/drawing/selection'
import { outlinedBox, pathOf } from '@shared/drawing/shapes'

defineProps<{ selection: Highlight }>()
</script>

<template>
  <g data-selection :style="{ color: COLOURS.accent }" pointer-events="none">
    <path :d="pathOf(selection.halo)" fill="currentColor" fill-opacity="0.14" stroke-width="1.6" />
    <path :d="pathOf([selection.leader])" />
    <path :d="pathOf([outlinedBox(selection.label, 10)])" fill="currentColor" stroke="none" />
    <g :transform="`translate(${selection.label.x} ${selection.label.y})`" stroke="none">
      <circle cx="10" cy="10" r="8.5" :style="{ fill: COLOURS.ground }" />
      <text x="10" y="14" :style="{ fill: COLOURS.text }">{{ selection.number }}</text>
      <text :x="selection.label.w / 2 + 8" y="14.2" font-size="12" :style="{ fill: COLOURS.onAccent }">
        {{ selection.name }}
      </text>
    </g>
  </g>
</template>
