import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { failure, success, type Result } from '@shared/result'

const KEPT_ERROR_CHARACTERS = 4000

interface RunOptions {
  readonly timeoutMs?: number
  /** Added to this process's own. */
  readonly env?: NodeJS.ProcessEnv
}

/**
 * Runs a program to its end, and waits for that even when stopping it. A failure's message is the line of
 * its error output that best says why.
 */
export async function runProgram(
  path: string,
  args: readonly string[],
  { timeoutMs, env }: RunOptions = {},
): Promise<Result<void>> {
  const child = spawn(path, args, {
    // Some editors' terminals set this, and it makes Electron start as plain Node, with no window.
    env: { ...process.env, ...env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const timeout = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs)
  timeout?.addEventListener('abort', () => child.kill('SIGKILL'))
  let errors = ''
  child.stderr
    .setEncoding('utf8')
    .on('data', (text) => (errors = (errors + text).slice(-KEPT_ERROR_CHARACTERS)))
  try {
    const [code, killedBy] = await once(child, 'close')
    if (child.killed) return failure('program-failed', 'it took too long')
    if (code === 0) return success(undefined)
    const cause = /.*(FATAL|Error:).*/.exec(errors)?.[0] ?? errors.trim().split('\n').at(-1)
    return failure('program-failed', cause || `it ended with ${killedBy ?? `code ${code}`}`)
  } catch (error) {
    return failure('program-failed', (error as Error).message)
  }
}
