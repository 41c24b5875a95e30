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
  type Scale,
  type ScaleOptions,
} from 'chart.js'
import { computed } from 'vue'
import { Line } from 'vue-chartjs'
import ChartLegend from './ChartLegend.vue'
import ChartTable from './ChartTable.vue'
import { guidesPlugin } from './guides'
import type { Axis, GuideLine, ChartListing, ChartPoint, Series } from './series'
import { useChartTheme } from './theme'

Chart.register(Filler, LinearScale, LineElement, LogarithmicScale, PointElement, Tooltip)

const ROOM_FOR_A_NAME = 1.08

/** It fills the height that it is given. `label` says in words what it shows. */
const props = defineProps<{
  label: string
  series: readonly Series[]
  x: Axis
  y: Axis
  levels?: readonly GuideLine[]
  /** A place on the x axis to mark with a line. */
  cursor?: number
}>()

const theme = useChartTheme()
const plugins = [guidesPlugin(() => ({ levels: props.levels, cursor: props.cursor, theme: theme.value }))]

const data = computed((): ChartData<'line', ChartPoint[]> => ({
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

function keepPowersOfTen(axis: Scale): void {
  const powers = axis.ticks.filter(({ value }) => Number.isInteger(Math.log10(value)))
  if (powers.length > 1) axis.ticks = powers
}

function scale(
  { logarithmic, min, max }: Axis,
  maxTicksLimit: number,
  guided: readonly number[],
): ScaleOptions<'linear'> {
  const { axis } = theme.value
  const ticks = {
    ...axis.ticks,
    maxTicksLimit: logarithmic ? 2 * maxTicksLimit : maxTicksLimit,
    includeBounds: false,
    callback: (value: string | number) => formatNumber(Number(value)),
  }
  return {
    ...axis,
    ticks,
    afterBuildTicks: logarithmic ? keepPowersOfTen : undefined,
    type: (logarithmic ? 'logarithmic' : 'linear') as 'linear',
    min: min ?? (logarithmic ? undefined : 0),
    max,
    suggestedMax: Math.max(0, ...guided) * ROOM_FOR_A_NAME || undefined,
  }
}

const titleOf = ({ name, unit }: Axis): string => `${name} (${unit})`
const formatted = (value: number | null, { unit }: Axis): string => `${formatNumber(value ?? 0)} ${unit}`

/** Series that share their x values share a table. */
function listings(): ChartListing[] {
  const { series, levels = [], x, y } = props
  const placesOf = ({ points }: Series): string => points.map((point) => point.x).join()
  const curves = [...new Set(series.map(placesOf))].map((places): ChartListing => {
    const alike = series.filter((curve) => placesOf(curve) === places)
    return {
      columns: [x.name, ...alike.map(({ label }) => label)],
      rows: (alike[0]?.points ?? []).map((point, index) => [
        formatted(point.x, x),
        ...alike.map(({ points }) => formatted(points[index]?.y ?? 0, y)),
      ]),
    }
  })
  const rows = levels.map(({ label, value }) => [label, formatted(value, y)])
  return rows.length > 0 ? [...curves, { columns: ['Line', y.name], rows }] : curves
}

const options = computed((): ChartOptions<'line'> => ({
  parsing: false,
  interaction: { mode: 'nearest', intersect: false },
  scales: {
    x: {
      ...scale(props.x, 8, [props.cursor ?? 0]),
      grid: { display: false, drawTicks: false },
      title: {
        color: theme.value.colour('text-faint'),
        display: true,
        text: titleOf(props.x),
        align: 'end',
        padding: 0,
      },
    },
    y: scale(props.y, 6, props.levels?.map(({ value }) => value) ?? []),
  },
  plugins: {
    tooltip: {
      ...theme.value.tooltip,
      callbacks: {
        title: ([item]) => formatted(item?.parsed.x ?? 0, props.x),
        label: ({ dataset, parsed }) => `${dataset.label}: ${formatted(parsed.y, props.y)}`,
      },
    },
  },
}))
</script>

<template>
  <figure class="chart">
    <figcaption class="row">
      <span class="hint axes">{{ titleOf(y) }}</span>
      <ChartLegend v-if="series[0]?.label !== y.name" :series="series" />
      <ChartTable :label="label" :listings="listings" />
    </figcaption>
    <div class="canvas">
      <Line :data="data" :options="options" :plugins="plugins" :aria-label="label" update-mode="none" />
    </div>
  </figure>
</template>

<style scoped src="./chart.css"></style>
