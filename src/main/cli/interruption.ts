const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/**
 * Runs work that would leave a temporary file behind if the process just ended. Ctrl+C aborts
 * `signal`, waits for the work to clear up, and then ends the process.
 *
 * Listen for signals nowhere else: a listener cannot run during a long calculation, whereas with none the
 * process ends at once.
 */
export async function withCleanExit<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController()
  const abort = (name: NodeJS.Signals): void => stop.abort(name)
  for (const name of STOP_SIGNALS) process.on(name, abort)
  try {
    return await work(stop.signal)
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, abort)
    // Windows cannot send SIGHUP.
    if (stop.signal.aborted)
      process.kill(process.pid, process.platform === 'win32' ? 'SIGINT' : stop.signal.reason)
  }
}
