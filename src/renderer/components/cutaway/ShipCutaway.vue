<script setup lang="ts">
import { titleOf } from '@shared/design/design'
import type { Figures } from '@shared/design/figures'
import { filledSlots, type SlotId } from '@shared/design/slots'
import { counted } from '@shared/words'
import { computed } from 'vue'
import { drawingOf, hueOf, type Hue } from '@shared/drawing/drawing'
import { HEIGHT, SHIP_VIEW, WIDTH } from '@shared/drawing/geometry'
import { drawingLayoutOf } from '@shared/drawing/layout/layout'
import LengthBar from './LengthBar.vue'
import { COLOURS, painted, PALETTES } from '@shared/drawing/paint'
import SelectedSystem from './SelectedSystem.vue'
import { highlightOf } from '@shared/drawing/selection'
import SlotMark from './SlotMark.vue'

const props = defineProps<{
  figures: Figures
  look: 'screen' | 'paper'
  selected?: SlotId | null
  /** Slots with errors. */
  flagged?: readonly SlotId[]
  damage?: Partial<Record<SlotId, 'disabled' | 'destroyed'>>
}>()
const emit = defineEmits<{ select: [slot: SlotId] }>()

const FADED = { disabled: 0.6, destroyed: 0.3 }

const layout = computed(() => drawingLayoutOf(props.figures))

const elements = computed(() => {
  const palette = PALETTES[props.look]
  const drawing = drawingOf(layout.value, { hatched: props.look === 'paper' })
  return drawing
    .map(({ slot, hue, inks }) => ({ slot, colour: colourOf(hue), paths: painted(inks, palette) }))
    .filter(({ paths }) => paths.length)
})

const marks = computed(() =>
  layout.value.pieces.flatMap((piece) =>
    piece.mark ? [{ id: piece.slot, mark: piece.mark, colour: colourOf(hueOf(piece)) }] : [],
  ),
)

const selection = computed(() =>
  props.selected && props.look === 'screen' ? highlightOf(props.figures, layout.value, props.selected) : null,
)

const description = computed(() => {
  const { design, hull } = props.figures
  const systems = counted(filledSlots(design).length, 'system')
  return `Cutaway of ${titleOf(design)}: ${counted(hull.lengthYards, 'yard')} long, ${systems}`
})

function colourOf(hue: Hue): string {
  return props.look === 'paper' ? '#000' : COLOURS[hue]
}

function fadingOf(slot: SlotId | undefined): number | undefined {
  const damage = slot && props.damage?.[slot]
  return damage && FADED[damage]
}
</script>

<template>
  <svg
    xmlns="http://www.w3.org/2000/svg"
    role="img"
    :aria-label="description"
    :viewBox="look === 'screen' ? `0 0 ${WIDTH} ${HEIGHT}` : SHIP_VIEW"
    style="display: block; width: 100%; height: 100%; user-select: none"
    fill="none"
    stroke="currentColor"
    stroke-width="1.2"
    stroke-linejoin="round"
    stroke-linecap="round"
    font-family="Inter, sans-serif"
    font-size="11"
    font-weight="600"
    text-anchor="middle"
  >
    <g
      v-for="({ slot, colour, paths }, index) in elements"
      :key="index"
      :data-slot="slot"
      :style="{ color: colour }"
      :opacity="fadingOf(slot)"
      :cursor="slot && look === 'screen' ? 'pointer' : undefined"
      :pointer-events="slot ? 'all' : 'none'"
      @click="slot && emit('select', slot)"
    >
      <path v-for="(path, order) in paths" :key="order" v-bind="path" />
    </g>
    <LengthBar
      v-if="look === 'screen'"
      :hull="layout.hull"
      :label="selection?.label"
      :yards="figures.hull.lengthYards"
    />
    <SelectedSystem v-if="selection" :selection />
    <g :cursor="look === 'screen' ? 'pointer' : undefined">
      <SlotMark
        v-for="mark in marks"
        :key="mark.id"
        v-bind="mark"
        :paper="look === 'paper'"
        :selected="mark.id === selected"
        :flagged="flagged?.includes(mark.id) ?? false"
        :damage="damage?.[mark.id]"
        @click="emit('select', mark.id)"
      />
    </g>
  </svg>
</template>
