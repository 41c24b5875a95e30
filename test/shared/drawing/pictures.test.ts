import type { Design } from '@shared/design/design'
import { figuresOf } from '@shared/design/figures'
import { withPart } from '@shared/design/slots'
import { cutawayOf, cutawaySvg, type Cutaway, type CutawayState } from '@shared/drawing/cutaway'
import { hullIconSvg } from '@shared/drawing/hull-icon'
import { writeMarkup, type MarkupElement } from '@shared/drawing/markup'
import { silhouetteSvg } from '@shared/drawing/silhouette'
import { thumbnailSvg } from '@shared/drawing/thumbnail'
import { tokenSvg } from '@shared/drawing/token'
import { stockDesigns } from '@shared/formats/stock-ships'
import { coreRules } from '@shared/rules/core'
import { HULL_SHAPES } from '@shared/rules/hull-shapes'
import { expect, test } from 'vitest'
import { mixedSizes } from '../../support/part-size-ships'
import { designWith, kestrel } from '../../support/ships'

const figures = (design: Design) => figuresOf(design, coreRules)
const cutaway = (design: Design, look: Cutaway['look'], state?: CutawayState) =>
  writeMarkup([cutawaySvg(cutawayOf(figures(design), look), state)])
const silhouette = (design: Design) => writeMarkup([silhouetteSvg(figures(design))])
const token = (design: Design) => writeMarkup([tokenSvg(figures(design), '#d9480f')])
const nodesIn = (svg: string) => svg.match(/<[a-z]/g)!.length

test('the screen names the selected system and gives the length in yards', () => {
  const svg = cutaway(kestrel, 'screen', { selected: 'centre-3' })

  expect(svg).toContain('aria-label="Cutaway of Kestrel: 70 yards long, 20 systems"')
  expect(svg).toContain('24 lasers')
  expect(svg).toContain('>70 yards long<')
})

test('paper is black and white, with all twenty marks and no length bar', () => {
  const svg = cutaway(kestrel, 'paper')

  expect(new Set(svg.match(/#\w+|var\(/g))).toEqual(new Set(['#000', '#fff']))
  expect(svg.match(/<text/g)).toHaveLength(20)
})

test('errors and damage show by shape, not only by colour', () => {
  const damage = { 'rear-2': 'disabled', 'rear-3': 'destroyed' } as const
  const svg = cutaway(kestrel, 'paper', { flagged: ['front-3'], damage })
  const strokes = (state: string) => new RegExp(`data-damage="${state}" d="(.*?)"`).exec(svg)![1]!.match(/M/g)

  expect(svg.match(/data-flagged/g)).toHaveLength(1)
  expect(strokes('disabled')).toHaveLength(1)
  expect(strokes('destroyed')).toHaveLength(2)
})

test('many ships can share a page: each is light, with no ids or filters', () => {
  for (const design of stockDesigns) {
    const screen = cutaway(design, 'screen', { selected: 'front-1' })
    const thumbnail = writeMarkup([thumbnailSvg(figures(design))])

    expect(nodesIn(screen)).toBeLessThan(200)
    expect(nodesIn(thumbnail)).toBeLessThan(45)
    expect(screen + thumbnail).not.toMatch(/ id=|filter/)
    expect(thumbnail).not.toContain('<text')
  }
})

test('the name of an unknown system stays text', () => {
  const svg = cutaway(designWith({ 'front-1': '<script>' }), 'screen', {
    selected: 'front-1',
  })

  expect(svg).toContain('&lt;script&gt;')
  expect(svg).not.toContain('<script>')
})

test('a silhouette shows what is outside the hull, and neither the name nor the inside', () => {
  const seen = silhouette(kestrel)

  expect(seen).not.toContain('Kestrel')
  expect(silhouette(withPart(kestrel, 'centre-5', { system: 'stardrive' }))).toBe(seen)
  expect(silhouette(withPart(kestrel, 'centre-5', { system: 'solar-panel' }))).not.toBe(seen)
})

test('every stock ship has a silhouette and a token of its own', () => {
  for (const draw of [silhouette, token]) {
    const pictures = stockDesigns.map((design) => draw({ ...design, name: '' }))

    expect(new Set(pictures).size).toBe(stockDesigns.length)
  }
})

test('every picture follows the shape, of a built ship and of a stat block', () => {
  const thumbnail = (design: Design) => writeMarkup([thumbnailSvg(figures(design))])
  for (const design of [kestrel, designWith({}, { printed: { hp: 100 } })]) {
    for (const draw of [(ship: Design) => cutaway(ship, 'paper'), thumbnail, silhouette, token]) {
      expect(new Set(HULL_SHAPES.map((shape) => draw({ ...design, shape }))).size).toBe(HULL_SHAPES.length)
    }
  }
})

test('in a list, a fighter is about half as long as a dreadnought', () => {
  const viewWidth = ({ attributes }: MarkupElement) => Number(String(attributes.viewBox).split(' ')[2])
  for (const draw of [
    (sm: number) => thumbnailSvg(figures({ ...kestrel, sm })),
    (sm: number) => hullIconSvg('wedge', sm, 26),
  ]) {
    expect(viewWidth(draw(14)) / viewWidth(draw(5))).toBeCloseTo(0.5, 1)
  }
})

test('a token wears its side’s colour', () => {
  expect(token(kestrel)).toContain('stroke="#d9480f"')
})

test('C15: each share can be clicked and named, and a hit on a larger system’s last slot shows on its mark', () => {
  const svg = cutaway(mixedSizes, 'screen', { selected: 'centre-5b', damage: { 'rear-6': 'destroyed' } })

  for (const share of ['front-6a', 'front-6b', 'front-6c']) expect(svg).toContain(`data-slot="${share}"`)
  expect(svg).toContain('Half-size passenger seating')
  expect(svg).toMatch(/data-mark="rear-4"[^>]*><path data-damage="destroyed"/)
})
