// A worker that builds an encounter to order.
import { buildEncounter } from '@shared/encounter/builder/build-encounter'
import { expose } from 'comlink'

expose(buildEncounter)
