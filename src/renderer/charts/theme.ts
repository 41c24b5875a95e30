// A canvas cannot read CSS variables, so charts are handed the colours that those resolve to.
import { usePreferredDark } from '@vueuse/core'
import { Chart, type ScaleOptions, type TooltipOptions } from 'chart.js'
import { computed, type ComputedRef } from 'vue'

Chart.defaults.font.family = 'Inter, system-ui, sans-serif'
Chart.defaults.font.size = 11
Chart.defaults.animation = false
Chart.defaults.maintainAspectRatio = false

/** Colours for series that have none of their own. Each is a token's name. */
const SERIES_COLOURS = [
  'accent',
  'weapons',
  'control',
  'power',
  'drive',
  'habitat',
  'fuel',
  'structure',
] as const

export function seriesColour(index: number): string {
  return SERIES_COLOURS[index % SERIES_COLOURS.length] ?? 'accent'
}

export interface ChartTheme {
  /** Takes a token's name, such as "drive", or a hex colour. */
  readonly colour: (token: string, opacity?: number) => string
  readonly axis: ScaleOptions<'linear'>
  readonly tooltip: Partial<TooltipOptions>
}

function resolve(token: string): string {
  const probe = document.body.appendChild(document.createElement('span'))
  probe.style.color = token.startsWith('#') ? token : `var(--${token})`
  const { color } = getComputedStyle(probe)
  probe.remove()
  return color
}

function themeNow(): ChartTheme {
  const resolved = new Map<string, string>()
  function colour(token: string, opacity = 1): string {
    const rgb = resolved.get(token) ?? resolve(token)
    resolved.set(token, rgb)
    return rgb.replace('rgb(', 'rgba(').replace(')', `, ${opacity})`)
  }
  return {
    colour,
    axis: {
      border: { display: false },
      grid: { color: colour('line'), drawTicks: false },
      ticks: { color: colour('text-faint'), padding: 6, maxRotation: 0 },
    },
    tooltip: {
      backgroundColor: colour('chosen'),
      titleColor: colour('text'),
      bodyColor: colour('text'),
      boxPadding: 4,
    },
  }
}

export function useChartTheme(): ComputedRef<ChartTheme> {
  const isDark = usePreferredDark()
  return computed(() => {
    void isDark.value
    return themeNow()
  })
}
