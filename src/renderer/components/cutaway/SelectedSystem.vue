<script setup lang="ts">
import { sum } from '@shared/figure'
import { computed } from 'vue'
import { clamp, inset, mirrored, WIDTH } from './geometry'
import type { Piece } from './layout/pieces'
import { COLOURS } from './paint'
import { frame, loop, pathOf, type Shape } from './shapes'

const props = defineProps<{ pieces: readonly Piece[]; name: string }>()

const LONGEST_NAME = 36

function haloOf(piece: Piece): Shape[] {
  if (piece.station === 'plate')
    return piece.bands.map(({ inner, outer }) => loop([...outer, ...inner.toReversed()]))
  if (piece.station === 'bay') return [loop(piece.outline, 4)]
  const halo = frame(inset(piece.box, -2), 6)
  return [piece.station === 'deck' && piece.below ? { ...halo, points: halo.points.map(mirrored) } : halo]
}

/** An estimate for 12 px Inter, since nothing can be measured on a server. */
function widthOf(letter: string): number {
  if (letter > '\u2e7f') return 12.5
  return /[ iljtfr.,:-]/.test(letter) ? 4 : /[mwMW]/.test(letter) ? 11 : 7.4
}

const label = computed(() => {
  const all = [...props.name]
  const letters = all.length > LONGEST_NAME ? [...all.slice(0, LONGEST_NAME - 1), '…'] : all
  const width = sum(letters.map(widthOf)) + 22
  const [x, y] = props.pieces.find(({ mark }) => mark)?.mark?.at ?? [0, 0]
  return { text: letters.join(''), width, x, y, centre: clamp(x, width / 2 + 1, WIDTH - width / 2 - 1) }
})
</script>

<template>
  <g data-selection :style="{ color: COLOURS.accent }" pointer-events="none">
    <path :d="pathOf(pieces.flatMap(haloOf))" fill="currentColor" fill-opacity="0.16" stroke-width="1.8" />
    <path :d="`M${label.x} 20V${label.y}`" />
    <rect
      :x="label.centre - label.width / 2"
      y="1"
      :width="label.width"
      height="20"
      rx="10"
      fill="currentColor"
      stroke="none"
    />
    <text :x="label.centre" y="15.2" font-size="12" stroke="none" :style="{ fill: COLOURS.onAccent }">{{
      label.text
    }}</text>
  </g>
</template>
