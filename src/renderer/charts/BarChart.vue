<script setup lang="ts">
import { formatNumber } from '@shared/words'
import {
  BarElement,
  CategoryScale,
  Chart,
  LinearScale,
  Tooltip,
  type ChartData,
  type ChartOptions,
  type ScaleOptions,
} from 'chart.js'
import { computed } from 'vue'
import { Bar } from 'vue-chartjs'
import ChartLegend from './ChartLegend.vue'
import ChartTable from './ChartTable.vue'
import type { Bars, ChartListing } from './series'
import { useChartTheme } from './theme'

Chart.register(BarElement, CategoryScale, LinearScale, Tooltip)

/** It fills the height that it is given. `label` says in words what it shows. */
const {
  label,
  categories,
  series,
  across,
  whole,
  format = formatNumber,
  max,
} = defineProps<{
  label: string
  categories: readonly string[]
  series: readonly Bars[]
  /** Bars run from left to right, which suits long names. */
  across?: boolean
  /** The values are counts, so the axis has no fractions. */
  whole?: boolean
  format?: (value: number) => string
  max?: number
}>()

const theme = useChartTheme()

const data = computed((): ChartData<'bar'> => ({
  labels: [...categories],
  datasets: series.map((bars) => ({
    label: bars.label,
    data: [...bars.values],
    backgroundColor: bars.values.map((_, index) => theme.value.colour(bars.colours?.[index] ?? bars.colour)),
    borderRadius: 3,
    maxBarThickness: 26,
  })),
}))

function listings(): ChartListing[] {
  const rows = categories.map((name, index) => [
    name,
    ...series.map(({ values }) => format(values[index] ?? 0)),
  ])
  return [{ columns: ['Bar', ...series.map((bars) => bars.label)], rows }]
}

const options = computed((): ChartOptions<'bar'> => {
  const { axis, tooltip, colour } = theme.value
  const values: ScaleOptions<'linear'> = {
    ...axis,
    max,
    ticks: {
      ...axis.ticks,
      maxTicksLimit: 5,
      precision: whole ? 0 : undefined,
      callback: (value) => format(Number(value)),
    },
  }
  const names = {
    border: axis.border,
    grid: { display: false },
    ticks: { color: colour('text-soft'), autoSkip: !across, maxRotation: 0 },
  }
  return {
    indexAxis: across ? 'y' : 'x',
    scales: across ? { x: values, y: names } : { x: names, y: values },
    plugins: {
      tooltip: {
        ...tooltip,
        callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${format(Number(raw))}` },
      },
    },
  }
})
</script>

<template>
  <figure class="chart">
    <figcaption class="row">
      <ChartLegend v-if="series.length > 1" :series="series" />
      <ChartTable :label="label" :listings="listings" />
    </figcaption>
    <div class="canvas"><Bar :data="data" :options="options" :aria-label="label" update-mode="none" /></div>
  </figure>
</template>

<style scoped src="./chart.css"></style>
