import ShipCutaway from '@renderer/components/cutaway/ShipCutaway.vue'
import ShipSilhouette from '@renderer/components/cutaway/ShipSilhouette.vue'
import ShipThumbnail from '@renderer/components/cutaway/ShipThumbnail.vue'
import ShipToken from '@renderer/components/cutaway/ShipToken.vue'
import type { Design } from '@shared/design/design'
import { figuresOf } from '@shared/design/figures'
import { withPart } from '@shared/design/slots'
import { stockDesigns } from '@shared/formats/stock-ships'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { createSSRApp, type Component } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { designWith, kestrel } from '../../support/ships'

const render = (component: Component, design: Design, props = {}) =>
  renderToString(createSSRApp(component, { figures: figuresOf(design, coreRules), ...props }))
const nodesIn = (svg: string) => svg.match(/<[a-z]/g)!.length

test('the screen names the selected system and gives the length in yards', async () => {
  const svg = await render(ShipCutaway, kestrel, { look: 'screen', selected: 'centre-3' })

  expect(svg).toContain('aria-label="Cutaway of Kestrel: 70 yards long, 20 systems"')
  expect(svg).toContain('24 lasers')
  expect(svg).toContain('70 yards long · ')
})

test('paper is black and white, with all twenty marks and no length bar', async () => {
  const svg = await render(ShipCutaway, kestrel, { look: 'paper' })

  expect(new Set(svg.match(/#\w+|var\(/g))).toEqual(new Set(['#000', '#fff']))
  expect(svg.match(/<text/g)).toHaveLength(20)
})

test('errors and damage show by shape, not only by colour', async () => {
  const damage = { 'rear-2': 'disabled', 'rear-3': 'destroyed' }
  const svg = await render(ShipCutaway, kestrel, { look: 'paper', flagged: ['front-3'], damage })
  const strokes = (state: string) => new RegExp(`data-damage="${state}" d="(.*?)"`).exec(svg)![1]!.match(/M/g)

  expect(svg.match(/data-flagged/g)).toHaveLength(1)
  expect(strokes('disabled')).toHaveLength(1)
  expect(strokes('destroyed')).toHaveLength(2)
})

test('many ships can share a page: each is light, with no ids or filters', async () => {
  for (const design of stockDesigns) {
    const screen = await render(ShipCutaway, design, { look: 'screen', selected: 'front-1' })
    const thumbnail = await render(ShipThumbnail, design)

    expect(nodesIn(screen)).toBeLessThan(200)
    expect(nodesIn(thumbnail)).toBeLessThan(45)
    expect(screen + thumbnail).not.toMatch(/ id=|filter/)
    expect(thumbnail).not.toContain('<text')
  }
})

test('the name of an unknown system stays text', async () => {
  const svg = await render(ShipCutaway, designWith({ 'front-1': '<script>' }), {
    look: 'screen',
    selected: 'front-1',
  })

  expect(svg).toContain('&lt;script&gt;')
  expect(svg).not.toContain('<script>')
})

test('a silhouette shows what is outside the hull, and neither the name nor the inside', async () => {
  const seen = await render(ShipSilhouette, kestrel)

  expect(seen).not.toContain('Kestrel')
  expect(await render(ShipSilhouette, withPart(kestrel, 'centre-5', { system: 'stardrive' }))).toBe(seen)
  expect(await render(ShipSilhouette, withPart(kestrel, 'centre-5', { system: 'solar-panel' }))).not.toBe(
    seen,
  )
})

test('every stock ship has a silhouette and a token of its own', async () => {
  for (const [component, props] of [
    [ShipSilhouette, {}],
    [ShipToken, { colour: '#d9480f' }],
  ] as const) {
    const pictures = await Promise.all(
      stockDesigns.map((design) => render(component, { ...design, name: '' }, props)),
    )

    expect(new Set(pictures).size).toBe(stockDesigns.length)
  }
})

test('a token wears its side’s colour', async () => {
  expect(await render(ShipToken, kestrel, { colour: '#d9480f' })).toContain('stroke="#d9480f"')
})
