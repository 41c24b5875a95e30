<script setup lang="ts">
import { formatNumber } from '@shared/words'
import {
  Chart,
  Filler,
  LinearScale,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
  type ChartData,
  type ChartOptions,
  type ScaleOptions,
} from 'chart.js'
import { computed } from 'vue'
import { Line } from 'vue-chartjs'
import ChartLegend from './ChartLegend.vue'
import type { Axis, Point, Series } from './series'
import { useChartTheme } from './theme'

Chart.register(Filler, LinearScale, LineElement, LogarithmicScale, PointElement, Tooltip)

/** It fills the height that it is given. `label` says in words what it shows. */
const props = defineProps<{ label: string; series: readonly Series[]; x: Axis; y: Axis }>()

const theme = useChartTheme()

const data = computed((): ChartData<'line', Point[]> => ({
  datasets: props.series.map(({ label, colour, points, dashed, filled, marked }) => ({
    label,
    data: [...points],
    borderColor: theme.value.colour(colour),
    backgroundColor: theme.value.colour(colour, 0.12),
    pointBackgroundColor: theme.value.colour(colour),
    borderWidth: dashed ? 1.25 : 2,
    borderDash: dashed ? [4, 3] : [],
    fill: filled ?? false,
    pointRadius: marked === undefined ? 0 : points.map((_, index) => (index === marked ? 3.5 : 0)),
    clip: 6,
  })),
}))

function scale(
  { logarithmic, min, max, format = formatNumber }: Axis,
  maxTicksLimit: number,
): ScaleOptions<'linear'> {
  const { axis } = theme.value
  const ticks = {
    ...axis.ticks,
    maxTicksLimit,
    includeBounds: false,
    callback: (value: string | number) => format(Number(value)),
  }
  return {
    ...axis,
    ticks,
    type: (logarithmic ? 'logarithmic' : 'linear') as 'linear',
    min: min ?? (logarithmic ? undefined : 0),
    max,
  }
}

function told(value: number | null, { title, format }: Axis): string {
  return format ? format(value ?? 0) : `${formatNumber(value ?? 0)} ${title}`
}

const options = computed((): ChartOptions<'line'> => ({
  parsing: false,
  interaction: { mode: 'nearest', intersect: false },
  scales: { x: { ...scale(props.x, 8), grid: { display: false, drawTicks: false } }, y: scale(props.y, 6) },
  plugins: {
    tooltip: {
      ...theme.value.tooltip,
      callbacks: {
        title: ([item]) => told(item?.parsed.x ?? 0, props.x),
        label: ({ dataset, parsed }) => `${dataset.label}: ${told(parsed.y, props.y)}`,
      },
    },
  },
}))
</script>

<template>
  <figure class="chart">
    <figcaption class="row">
      <span class="hint axes">{{ y.title }} against {{ x.title }}</span>
      <ChartLegend :series="series" />
    </figcaption>
    <div class="canvas"><Line :data="data" :options="options" :aria-label="label" update-mode="none" /></div>
  </figure>
</template>

<style scoped src="./chart.css"></style>
