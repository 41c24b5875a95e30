// A worker that fights simulated battles.
import { createRunner } from '@shared/simulation/runners'
import { expose } from 'comlink'

expose(createRunner())
