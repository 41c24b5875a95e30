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

/** A worker for each core, for as long as the calling component lives. They are kept between jobs, to stay warm. */
export function useWorkers(): Workers {
  const workers = Array.from(
    { length: Math.min(navigator.hardwareConcurrency, MOST_WORKERS) },
    () => new Worker(new URL('../workers/trials.ts', import.meta.url), { type: 'module' }),
  )
  const runners = workers.map((worker) => wrap<Simulator>(worker))
  const broken = new Promise<never>((_, reject) => {
    for (const worker of workers)
      worker.onerror = () => reject(new Error('The simulator could not be started.'))
  })
  let current = new AbortController()

  const cancel = (): void => current.abort()

  function start<T>(job: (job: WorkerJob) => Promise<T>): Promise<T> {
    cancel()
    current = new AbortController()
    return Promise.race([broken, job({ runners, signal: current.signal })])
  }

  onScopeDispose(() => {
    cancel()
    for (const worker of workers) worker.terminate()
  })

  return { start, cancel }
}
