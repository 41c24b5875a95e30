import type { Simulator } from '@renderer/workers/trials'
import { wrap } from 'comlink'
import { onScopeDispose } from 'vue'

const MOST_WORKERS = 8

interface WorkerJob {
  readonly runners: readonly Simulator[]
  readonly signal: AbortSignal
}

export interface Workers {
  /** Cancels any job before it. The promise fails if a worker cannot be started. */
  start<T>(job: (job: WorkerJob) => Promise<T>): Promise<T>
  cancel(): void
}

interface Pool {
  readonly workers: readonly Worker[]
  readonly runners: readonly Simulator[]
  readonly broken: Promise<never>
}

function createPool(): Pool {
  const workers = Array.from(
    { length: Math.min(navigator.hardwareConcurrency, MOST_WORKERS) },
    () => new Worker(new URL('../workers/trials.ts', import.meta.url), { type: 'module' }),
  )
  const broken = new Promise<never>((_, reject) => {
    for (const worker of workers)
      worker.onerror = () => reject(new Error('The simulator could not be started.'))
  })
  return { workers, runners: workers.map((worker) => wrap<Simulator>(worker)), broken }
}

/** A worker for each core, from the first job for as long as the calling component lives, so that they stay warm. */
export function useWorkers(): Workers {
  let pool: Pool | undefined
  let current = new AbortController()

  const cancel = (): void => current.abort()

  function start<T>(job: (job: WorkerJob) => Promise<T>): Promise<T> {
    cancel()
    current = new AbortController()
    const { runners, broken } = (pool ??= createPool())
    return Promise.race([broken, job({ runners, signal: current.signal })])
  }

  onScopeDispose(() => {
    cancel()
    for (const worker of pool?.workers ?? []) worker.terminate()
  })

  return { start, cancel }
}
