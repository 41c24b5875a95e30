// A worker that finds an encounter.
import { buildEncounter } from '@shared/encounter/builder/build-encounter'
import { expose } from 'comlink'

expose(buildEncounter)
