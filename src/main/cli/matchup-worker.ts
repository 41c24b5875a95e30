// A thread that fights simulated battles for the `matchup` command.
import { parentPort } from 'node:worker_threads'
import { createRunner } from '@shared/simulation/runners'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'

if (parentPort) expose(createRunner(), nodeEndpoint(parentPort))
