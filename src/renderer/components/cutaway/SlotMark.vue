<script setup lang="ts">
import { slotMark, type SlotId } from '@shared/design/slots'
import { computed } from 'vue'
import { MARK_RADIUS } from '@shared/drawing/geometry'
import type { Mark } from '@shared/drawing/layout/pieces'
import { COLOURS } from '@shared/drawing/paint'
import { ellipse, pathOf, polygon, polyline, trace } from '@shared/drawing/shapes'

const props = defineProps<{
  id: SlotId
  mark: Mark
  colour: string
  paper: boolean
  selected: boolean
  flagged: boolean
  damage?: 'disabled' | 'destroyed'
}>()

const STRIKE = 15

const x = computed(() => Number(props.mark.at[0].toFixed(1)))
const y = computed(() => Number(props.mark.at[1].toFixed(1)))

const inks = computed(() => {
  if (props.paper) return { ring: '#000', disc: '#fff', text: '#000', alarm: '#000', ground: '#fff' }
  const { accent, onAccent, error, ground, empty } = COLOURS
  const text = props.colour === empty ? empty : COLOURS.text
  return props.selected
    ? { ring: accent, disc: accent, text: onAccent, alarm: error, ground }
    : { ring: props.flagged ? error : props.colour, disc: ground, text, alarm: error, ground }
})

const leader = computed(() => {
  const { at, target } = props.mark
  return target && pathOf([trace([at, target]), ellipse(...target, 1.3)])
})

/** One stroke through a disabled system, and a cross through a destroyed one. */
const strike = computed(() => {
  const stroke = (lean: number): string =>
    pathOf([polyline([x.value - lean, y.value + STRIKE, x.value + lean, y.value - STRIKE])])
  return stroke(STRIKE) + (props.damage === 'destroyed' ? stroke(-STRIKE) : '')
})

const flag = computed(() => {
  const [left, top] = [x.value + 10, y.value - 15]
  return {
    sign: pathOf([polygon([left, top - 1, left + 7.5, top + 12, left - 7.5, top + 12], 2)]),
    bang: pathOf([polyline([left, top + 3.6, left, top + 7]), polyline([left, top + 9.6, left, top + 9.7])]),
  }
})
</script>

<template>
  <g :data-mark="id" :style="{ color: inks.ring }">
    <path v-if="leader" :d="leader" stroke-width="0.9" :style="{ fill: inks.text }" />
    <path v-if="damage" :data-damage="damage" :d="strike" stroke-width="3" :style="{ stroke: inks.alarm }" />
    <circle :cx="x" :cy="y" :r="MARK_RADIUS" stroke-width="1" :style="{ fill: inks.disc }" />
    <text :x :y="y + 4" stroke="none" :style="{ fill: inks.text }">{{ slotMark(id) }}</text>
    <g v-if="flagged" data-flagged :style="{ stroke: inks.ground }">
      <path :d="flag.sign" :style="{ fill: inks.alarm }" />
      <path :d="flag.bang" stroke-width="1.6" />
    </g>
  </g>
</template>
