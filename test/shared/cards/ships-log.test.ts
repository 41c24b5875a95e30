import { totalHeight } from '@shared/cards/typesetting/rows'
import { ourShipFrom } from '@shared/fleet/our-ship'
import { expect, test } from 'vitest'
import { cardsOf, textOf } from '../../support/cards'
import { withShip } from '../../support/fleets'
import { tramp } from '../../support/ships'

const ours = withShip(ourShipFrom(tramp), 1, {
  log: [{ date: 'Day 3', text: 'Sold pumps', paid: -4000 }],
  manifest: [{ name: 'Glacier', tons: 320 }],
})

test('the log and manifest are a second page, when asked for and when there is either', () => {
  const [, second] = cardsOf(ours, { log: true })

  expect(textOf(second!)).toMatch(/Glacier.*20 t too much.*Day 3.*Sold pumps.*\+\$4,000/s)
  expect([cardsOf(ours), cardsOf(ourShipFrom(tramp), { log: true })].map(({ length }) => length)).toEqual([
    1, 1,
  ])
})

test.each(['contact', 'scanned'] as const)('the audience “%s” never gets them', (audience) => {
  expect(textOf(...cardsOf(ours, { log: true, audience }))).not.toMatch(/pumps|Glacier/)
})

test('an entry that is taller than a page runs on, and loses no line', () => {
  const log = [{ date: '', text: Array(150).fill('tick').join('\n') }]
  const pages = cardsOf(withShip(ours, 1, { log }), { log: true })

  expect(textOf(...pages).match(/\btick\b/g)).toHaveLength(150)
  for (const { rows, foot, height } of pages)
    expect(totalHeight([...rows, ...foot])).toBeLessThanOrEqual(height)
})
