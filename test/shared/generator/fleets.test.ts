import { ROLES } from '@shared/design/design'
import { sum } from '@shared/figure'
import { berthings } from '@shared/fleet/carried-craft'
import { battleValueOf } from '@shared/fleet/battle-value'
import { MAX_SHIPS } from '@shared/fleet/fleet'
import { assessShips } from '@shared/fleet/assessed-ships'
import { totalsOf } from '@shared/fleet/totals'
import { fleetAsJson, readFleet } from '@shared/formats/fleet-file'
import { stockDesigns } from '@shared/formats/stock-ships'
import { coreRules } from '@shared/rules/core'
import { orderFleet, type FleetOrder } from '@shared/generator/fleets'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const USUAL: FleetOrder = { budget: 5e9, role: 'warship', from: { tl: 10, superscience: true }, seed: 1 }
const stock = (...names: string[]) => ({
  library: stockDesigns
    .filter(({ name }) => names.length === 0 || names.includes(name))
    .map((design) => ({ design })),
})

const answer = (order: Partial<FleetOrder>) => orderFleet({ ...USUAL, ...order }, coreRules)

function offer(order: Partial<FleetOrder>) {
  const result = answer(order)
  if (!result.ok) throw new Error(result.message)
  return { ...result.value, vessels: assessShips(result.value.fleet, coreRules) }
}

function expectSound(order: FleetOrder) {
  const { fleet, spent, caveat, vessels } = offer(order)

  expect(totalsOf(vessels).cost.value).toBe(spent)
  expect(spent).toBeLessThanOrEqual(order.budget)
  expect(spent).toBeGreaterThanOrEqual(0.9 * order.budget)
  expect(caveat).toBeNull()
  expect(new Set(fleet.ships.map(({ name }) => name)).size).toBe(fleet.ships.length)
  expect(fleet.ships.filter(({ squadron }) => !squadron || !fleet.squadrons.includes(squadron))).toEqual([])
  expect([...berthings(vessels).values()].flatMap(({ fault }) => fault ?? [])).toEqual([])
  expect(readFleet(fleetAsJson(fleet))).toEqual({ ok: true, value: fleet })
  return vessels
}

const anyOrder = {
  role: fc.constantFrom(...ROLES),
  budget: fc.integer({ min: 75, max: 115 }).map((tenths) => Math.round(10 ** (tenths / 10))),
  seed: fc.nat(),
}

test('C12: a fleet of new designs spends 90 to 100% of its budget, led by the role asked for', () => {
  const from = fc.record({ tl: fc.integer({ min: 7, max: 12 }), superscience: fc.boolean() })
  fc.assert(
    fc.property(fc.record({ ...anyOrder, from }), (order) => {
      const vessels = expectSound(order)

      expect(vessels[0]!.assessment.design.role).toBe(order.role)
      expect(vessels.flatMap(({ assessment }) => assessment.problems)).toEqual([])
    }),
    { numRuns: 25 },
  )
})

test('so does a fleet from the library, with no design but the library’s', () => {
  fc.assert(
    fc.property(fc.record(anyOrder), (order) => {
      for (const { assessment } of expectSound({ ...order, from: stock() }))
        expect(stockDesigns).toContain(assessment.design)
    }),
    { numRuns: 40 },
  )
})

test('B21: a fleet held to a battle value has 90 to 100% of it, carried craft included', () => {
  const [skua] = offer({ budget: 1e9, from: stock('Skua') }).vessels
  const budget = fc
    .integer({ min: 20, max: 400 })
    .map((skuas) => skuas * battleValueOf(skua!.assessment).value)
  const from = fc.constantFrom(stock(), { tl: 9, superscience: false }, { tl: 11, superscience: true })
  fc.assert(
    fc.property(fc.record({ ...anyOrder, budget, from }), (order) => {
      const { fleet, spent, vessels } = offer({ ...order, measure: 'battleValue' })

      expect(sum(vessels.map(({ assessment }) => battleValueOf(assessment).value))).toBe(spent)
      expect(spent).toBeLessThanOrEqual(order.budget)
      expect(spent).toBeGreaterThanOrEqual(0.9 * order.budget)
      expect(fleet.budget).toBe(0)
    }),
    { numRuns: 20 },
  )
})

test('a carrier group is mixed, and its fighters are in their carrier’s hangars', () => {
  const { vessels } = offer({ role: 'carrier' })
  const fighters = vessels.filter(({ assessment }) => assessment.design.role === 'fighter')

  expect(new Set(vessels.map(({ assessment }) => assessment.design.role))).toEqual(
    new Set(['carrier', 'fighter', 'warship', 'patrol']),
  )
  expect(fighters.filter(({ ship }) => !ship.carriedBy)).toEqual([])
})

test('needs of flight hold for every ship that is not carried', () => {
  const { vessels } = offer({
    role: 'carrier',
    from: { tl: 11, superscience: true, needs: { ftlRating: 1 } },
  })

  for (const { ship, assessment } of vessels) expect(assessment.ftlRating.value).toBe(ship.carriedBy ? 0 : 1)
})

test('the same seed gives the same fleet, and another gives another', () => {
  expect(offer({ seed: 5 }).fleet).toEqual(offer({ seed: 5 }).fleet)
  expect(offer({ seed: 6 }).fleet).not.toEqual(offer({ seed: 5 }).fleet)
})

test('ships from the library remember the design that they were built from', () => {
  const library = [{ design: stockDesigns[0]!, origin: { designId: 'mine' } }]

  expect(offer({ budget: 1e7, from: { library } }).fleet.ships[0]!.origin).toEqual({ designId: 'mine' })
})

test('when no mix comes near the budget, the best is given and says so', () => {
  const { fleet, caveat } = offer({ budget: 1e6, from: stock('Thistle') })

  expect(fleet.ships).toHaveLength(1)
  expect(caveat).toMatch(/^This spends only 63% of the budget/)
})

test('a budget that only a full fleet can spend is spent', () => {
  const { fleet } = offer({ budget: 630_000 * MAX_SHIPS * 1.1, from: stock('Thistle') })

  expect(fleet.ships).toHaveLength(MAX_SHIPS)
})

test.each([
  ['buys nothing new', { budget: 1000 }, /^\$1K buys no warship at TL10\^\. The cheapest costs/],
  ['buys nothing in the library', { budget: 1000, from: stock() }, /The cheapest costs \$630K\.$/],
  [
    'is too much for one fleet',
    { budget: 1e12, from: stock('Thistle') },
    /limit of 5,000 ships comes to about \$3\.15B/,
  ],
  [
    'has too little battle value',
    { budget: 1, measure: 'battleValue' as const, from: stock('Marten') },
    /^A battle value of 1 buys none of these designs\. The cheapest is worth [\d,]+\.$/,
  ],
  ['is too much for any designs', { budget: 1e21 }, /limit of 5,000 ships/],
  ['has no designs to go on', { from: { library: [] } }, /^There is no legal design/],
  [
    'has needs that cannot be met',
    { from: { tl: 9, superscience: false, needs: { ftlRating: 1 } } },
    /A stardrive is superscience/,
  ],
])('an order that %s gets a plain answer', (_, order, message) => {
  expect(answer(order)).toMatchObject({ ok: false, message: expect.stringMatching(message) })
})
