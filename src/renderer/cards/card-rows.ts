// A render function, not a template: a sheet has hundreds of cells, and a component for each would be slow.
import ShipCutaway from '@renderer/components/cutaway/ShipCutaway.vue'
import ShipSilhouette from '@renderer/components/cutaway/ShipSilhouette.vue'
import SystemIcon from '@renderer/components/SystemIcon.vue'
import { h, type FunctionalComponent, type VNode } from 'vue'
import ArcDiagram from './ArcDiagram.vue'
import type { Cell, CellOf, Row } from './layout/rows'
import { heightOf, type Line } from './layout/text'
import { drawBoxes, drawMarks } from './tick-boxes'

const px = (length: number): string => `${Math.round(length * 100) / 100}px`

function drawSpans(line: Line): (VNode | string)[] {
  return line.map(({ tone, text }, index) => {
    const spaced = index > 0 ? ` ${text}` : text
    return tone === 'plain' ? spaced : h('span', { class: `tone-${tone}` }, spaced)
  })
}

function drawText({ width, lines, look }: CellOf<'text'>): VNode {
  const attributes = { class: look && `look-${look}`, style: `width:${px(width)}` }
  const [only] = lines
  if (only && lines.length === 1) return h('p', attributes, drawSpans(only))
  return h(
    'div',
    attributes,
    lines.map((line) => h('p', { style: `height:${px(heightOf(line))}` }, drawSpans(line))),
  )
}

function drawCell(cell: Cell): VNode {
  const style = `width:${px(cell.width)};height:${px(cell.height)}`
  switch (cell.kind) {
    case 'text':
      return drawText(cell)
    case 'stack':
      return h('div', { class: cell.framed ? 'pile framed' : 'pile', style }, cell.rows.map(drawRow))
    case 'boxes':
      return drawBoxes(cell)
    case 'marks':
      return drawMarks(cell)
    case 'icon':
      return h(SystemIcon, {
        glyph: cell.glyph,
        size: cell.height,
        style: `margin-right:${px(cell.width - cell.height)}`,
      })
    case 'arcs':
      return h(ArcDiagram, { letters: cell.letters, style })
    case 'cutaway':
      return h(
        'div',
        { style },
        h(ShipCutaway, { figures: cell.figures, look: 'paper', damage: cell.damage }),
      )
    case 'silhouette':
      return h('div', { style }, h(ShipSilhouette, { figures: cell.figures }))
  }
}

function drawRow({ cells, height, rule }: Row): VNode {
  return h(
    'div',
    { class: rule ? `band rule-${rule}` : 'band', style: `height:${px(height)}` },
    cells.map(drawCell),
  )
}

export const CardRows: FunctionalComponent<{ rows: readonly Row[] }> = ({ rows }) => rows.map(drawRow)
CardRows.props = ['rows']
