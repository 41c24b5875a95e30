// Gives each card its place on the paper, and draws the lines to cut along.
import { element, type MarkupElement } from '../../drawing/markup'
import type { Card } from '../layout/card'
import { LAYOUTS, PAPERS } from '../options'
import type { Page } from '../pages'

export interface CardOnPage {
  readonly card: Card
  readonly left: number
  readonly top: number
}

const DASHED = { stroke: '#777', 'stroke-dasharray': '6 5', 'stroke-width': 0.5 }

export function placeCards({ paper, layout, cards }: Page): CardOnPage[] {
  const { width, height } = PAPERS[paper]
  const { across, down, margin } = LAYOUTS[layout]
  return cards.map((card, index) => ({
    card,
    left: ((index % across) * width) / across + margin,
    top: (Math.floor(index / across) * height) / down + margin,
  }))
}

export function cutMarksSvg({ paper, layout }: Page): MarkupElement[] {
  const { width, height } = PAPERS[paper]
  const { across, down } = LAYOUTS[layout]
  const lines = [
    ...(down > 1 ? [element('line', { y1: height / 2, y2: height / 2, x2: width })] : []),
    ...(across > 1 ? [element('line', { x1: width / 2, x2: width / 2, y2: height })] : []),
  ]
  const attributes = { class: 'cut-marks', width, height, 'aria-hidden': 'true', ...DASHED }
  return lines.length > 0 ? [element('svg', attributes, lines)] : []
}
