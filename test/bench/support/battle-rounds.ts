import { after, fought, setupOf, several } from '../../support/battles'
import { kestrel } from '../../support/ships'

/** Milliseconds for the orders of each round that 100 Kestrels begin, with the working kept. */
export function timeRounds(seed: number) {
  const { states, orders } = fought(setupOf([several(50, kestrel), several(50, kestrel)], { seed }))
  return states.flatMap((battle, from) => {
    if (battle.phase !== 'orders' || battle.ships.some(({ fate }) => fate !== 'fighting')) return []
    const round = orders.slice(
      from,
      states.findIndex((later) => later.round > battle.round),
    )
    // A copy, so that no standing is remembered from the first playing.
    const fresh = { ...battle, ships: structuredClone(battle.ships) }
    const start = performance.now()
    after(fresh, ...round)
    return [performance.now() - start]
  })
}
