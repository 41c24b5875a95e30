<script setup lang="ts">
import StatDetails from '@renderer/components/StatDetails.vue'
import StatStrip from '@renderer/components/StatStrip.vue'
import StatTile from '@renderer/components/StatTile.vue'
import { computed } from 'vue'
import { useDesigner } from './designer'
import { headlineTotalsOf, type Total } from './totals'

const designer = useDesigner()
const totals = computed(() => headlineTotalsOf(designer.ship))
const previewed = computed(() => designer.preview && headlineTotalsOf(designer.preview.ship))

const inFull = ({ value, unit }: Total): string => [value, unit].filter(Boolean).join(' ')

function next(total: Total, index: number): string | undefined {
  const after = previewed.value?.[index]
  return after && inFull(after) !== inFull(total) ? inFull(after) : undefined
}
</script>

<template>
  <StatStrip>
    <StatTile
      v-for="(total, index) in totals"
      :key="total.label"
      :label="total.label"
      :value="total.value"
      :unit="total.unit"
      :note="total.note"
      :alert="total.alert"
      :next="next(total, index)"
    >
      <StatDetails :stats="total.details()" />
    </StatTile>
  </StatStrip>
</template>
