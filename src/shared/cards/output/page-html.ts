// A page of paper as HTML: each card in its place, and the lines to cut along.
import { element, type MarkupElement } from '../../drawing/markup'
import { LAYOUTS, PAPERS } from '../options'
import type { Page } from '../pages'
import { cardSvg } from './card-svg'

const DASHED = { stroke: '#777', 'stroke-dasharray': '6 5', 'stroke-width': 0.5 }

function cutMarksSvg({ paper, layout }: Page): MarkupElement[] {
  const { width, height } = PAPERS[paper]
  const { across, down } = LAYOUTS[layout]
  const lines = [
    ...(down > 1 ? [element('line', { y1: height / 2, y2: height / 2, x2: width })] : []),
    ...(across > 1 ? [element('line', { x1: width / 2, x2: width / 2, y2: height })] : []),
  ]
  const attributes = { class: 'cut-marks', width, height, 'aria-hidden': 'true', ...DASHED }
  return lines.length > 0 ? [element('svg', attributes, lines)] : []
}

export function pageHtml(page: Page): MarkupElement {
  const { width, height } = PAPERS[page.paper]
  const { across, down, margin } = LAYOUTS[page.layout]
  const articles = page.cards.map((card, index) => {
    const left = ((index % across) * width) / across + margin
    const top = (Math.floor(index / across) * height) / down + margin
    return element('article', { 'aria-label': card.label, style: `left:${left}px;top:${top}px` }, [
      cardSvg(card),
    ])
  })
  return element('div', { class: 'paper', style: `width:${width}px;height:${height}px` }, [
    ...articles,
    ...cutMarksSvg(page),
  ])
}
