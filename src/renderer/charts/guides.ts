// The straight lines that a line chart is read against.
import type { Plugin } from 'chart.js'
import type { GuideLine } from './series'
import type { ChartTheme } from './theme'

const GAP = 14

interface Guides {
  readonly levels?: readonly GuideLine[]
  readonly cursor?: number
  readonly theme: ChartTheme
}

export function guidesPlugin(current: () => Guides): Plugin<'line'> {
  return {
    id: 'guides',
    afterDatasetsDraw({ ctx, chartArea: { left, right, top, bottom }, scales: { x, y } }) {
      const { levels = [], cursor, theme } = current()
      if (!x || !y) return
      function line(colour: string, fromX: number, fromY: number, toX: number, toY: number): void {
        ctx.strokeStyle = theme.colour(colour)
        ctx.beginPath()
        ctx.moveTo(fromX, fromY)
        ctx.lineTo(toX, toY)
        ctx.stroke()
      }
      ctx.save()
      if (cursor !== undefined)
        line('accent', x.getPixelForValue(cursor), top, x.getPixelForValue(cursor), bottom)
      for (const { value, strong } of levels) {
        ctx.lineWidth = strong ? 2 : 1
        line('armour', left, y.getPixelForValue(value), right, y.getPixelForValue(value))
      }
      // Each name has a column of its own, so that equal levels can all be read.
      let end = right
      for (const { label, value, strong } of levels.toReversed()) {
        const baseline = y.getPixelForValue(value) - 6
        ctx.font = `${strong ? 600 : 400} 11px Inter, system-ui, sans-serif`
        const { width } = ctx.measureText(label)
        ctx.fillStyle = theme.colour('panel')
        ctx.fillRect(end - width - 3, baseline - 11, width + 6, 15)
        ctx.fillStyle = theme.colour(strong ? 'text' : 'text-soft')
        ctx.fillText(label, end - width, baseline)
        end -= width + GAP
      }
      ctx.restore()
    },
  }
}
