import { test } from '@playwright/test'
import { ROLES } from '@shared/design/design'
import { newDesign } from '@shared/design/edits/defaults'
import { coreRules } from '@shared/rules/core'
import { fillTheRest } from '@shared/generator/fill'
import { orderFleet } from '@shared/generator/fleets'
import { orderShips, type ShipOrder } from '@shared/generator/ships'
import { percentile, report } from './support/measure'

/** Over every role and TL, with and without superscience. */
async function measure(name: string, atMost: number, make: (order: ShipOrder) => unknown) {
  const times = ROLES.flatMap((role, place) =>
    [7, 8, 9, 10, 11, 12].map((tl) => {
      const start = performance.now()
      make({
        role,
        tl,
        superscience: (tl + place) % 2 === 0,
        sm: 5 + ((tl * 3 + place) % 11),
        seed: tl + place,
      })
      return performance.now() - start
    }),
  )
  await report({ name: `${name}, 95th percentile`, value: percentile(times, 0.95), unit: 'ms', atMost })
}

test('generated ships', async () => {
  await measure('Four generated ships, by hull', 200, (order) => orderShips(order, coreRules))
  await measure('Four generated ships, by budget', 200, (order) =>
    orderShips({ ...order, sm: undefined, budget: 3e8 }, coreRules),
  )
  await measure('The nearest ships to a need that cannot be met', 200, (order) =>
    orderShips({ ...order, needs: { cargoTons: 1e7 } }, coreRules),
  )
  await measure('Fill the rest', 200, ({ seed, ...hull }) =>
    fillTheRest({ ...newDesign(), ...hull }, seed, coreRules),
  )
})

test('generated fleets', async () => {
  await measure('A $2B fleet of new designs', 500, ({ role, seed, tl, superscience }) =>
    orderFleet({ role, seed, budget: 2e9, from: { tl, superscience } }, coreRules),
  )
})
