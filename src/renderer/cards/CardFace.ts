// A render function and one run of SVG text: a browser takes longer to print a box for every cell.
import ShipCutaway from '@renderer/components/cutaway/ShipCutaway.vue'
import ShipSilhouette from '@renderer/components/cutaway/ShipSilhouette.vue'
import SystemIcon from '@renderer/components/SystemIcon.vue'
import { memoised } from '@shared/memo'
import { h, type VNode } from 'vue'
import ArcDiagram from './ArcDiagram.vue'
import { drawnOnce } from './drawing/copies'
import { placeFace, type Picture, type PlacedLine } from '@shared/cards/drawing/placing'
import { INKS, round, type Stroke } from '@shared/cards/drawing/strokes'
import type { Face } from '@shared/cards/faces/face'

/** The space that ends each line, for whoever copies the text, must not push it off its margin. */
const SPACE_WIDTH = 2.6

const cutawayKey = memoised(() => ({}))

function drawLine({ line, x, y, anchor }: PlacedLine): VNode[] {
  const start = { x: anchor === 'end' ? round(x + SPACE_WIDTH) : x, y }
  return line.map(({ tone, text }, index) => {
    const look = anchor === 'start' ? `tone-${tone}` : `tone-${tone} anchor-${anchor}`
    // A direction mark in a name would turn round all the text that follows it.
    return h(
      'tspan',
      { class: look, ...(index === 0 && start) },
      `${text.replace(/\p{Bidi_Control}/gu, '')} `,
    )
  })
}

function drawStrokes(strokes: readonly Stroke[]): VNode[] {
  return INKS.flatMap((ink) => {
    const d = strokes.reduce((path, [its, part]) => (its === ink ? path + part : path), '')
    return d ? h('path', { class: `ink-${ink}`, d }) : []
  })
}

function drawPicture({ cell, x, y }: Picture): VNode {
  const box = { x, y, width: cell.width, height: cell.height }
  switch (cell.kind) {
    case 'icon':
      return drawnOnce(`icon ${cell.glyph} ${cell.height}`, box, () =>
        h(SystemIcon, { glyph: cell.glyph, size: cell.height }),
      )
    case 'arcs':
      return h(ArcDiagram, { letters: cell.letters, ...box })
    case 'cutaway':
      return drawnOnce(cutawayKey(cell.figures, cell.damage), box, () =>
        h(ShipCutaway, { figures: cell.figures, look: 'paper', damage: cell.damage }),
      )
    case 'silhouette':
      return h('svg', box, h(ShipSilhouette, { figures: cell.figures }))
  }
}

export function CardFace({ face }: { face: Face }): VNode {
  const { lines, strokes, pictures } = placeFace(face)
  const { width, height, scale } = face
  const size = {
    width: round(width * scale),
    height: round(height * scale),
    viewBox: `0 0 ${width} ${height}`,
  }
  return h('svg', { class: 'face', ...size }, [
    ...drawStrokes(strokes),
    h('text', { class: 'words' }, lines.flatMap(drawLine)),
    ...pictures.map(drawPicture),
  ])
}

CardFace.props = ['face']
