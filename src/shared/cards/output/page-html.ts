// A page of paper as HTML.
import { element, type MarkupElement } from '../../drawing/markup'
import { PAPERS } from '../options'
import type { Page } from '../pages'
import { cardSvg } from './card-svg'
import { cutMarksSvg, placeCards } from './place-page'

export function pageHtml(page: Page): MarkupElement {
  const { width, height } = PAPERS[page.paper]
  const articles = placeCards(page).map(({ card, left, top }) =>
    element('article', { 'aria-label': card.label, style: `left:${left}px;top:${top}px` }, [cardSvg(card)]),
  )
  return element('div', { class: 'paper', style: `width:${width}px;height:${height}px` }, [
    ...articles,
    ...cutMarksSvg(page),
  ])
}
