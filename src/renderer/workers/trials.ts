// A worker that fights simulated battles.
import { createRunner, type Runner } from '@shared/simulation/runners'
import { expose } from 'comlink'

export type Simulator = Runner

expose(createRunner())
