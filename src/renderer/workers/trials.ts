// A worker that fights simulated battles, and designs fleets for them.
import type { Searchers } from '@shared/simulation/opposition'
import { createRunner, type Runner } from '@shared/simulation/runners'
import { expose } from 'comlink'

export type Simulator = Runner & Pick<Searchers, 'orderFleet'>

const simulator: Simulator = {
  ...createRunner(),
  orderFleet: async (order, rules) => (await import('@shared/generator/fleets')).orderFleet(order, rules),
}

expose(simulator)
