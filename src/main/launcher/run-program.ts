import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { failure, success, type Result } from '@shared/result'

const KEPT_ERROR_CHARACTERS = 4000

/** Runs a program to its end. A failure's message is the line of its error output that best says why. */
export async function runProgram(
  path: string,
  args: readonly string[],
  timeoutMs?: number,
): Promise<Result<void>> {
  // Some editors' terminals set this, and it makes Electron start as plain Node, with no window.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const signal = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs)
  const child = spawn(path, args, { env, signal, stdio: ['ignore', 'ignore', 'pipe'] })
  let errors = ''
  child.stderr
    .setEncoding('utf8')
    .on('data', (text) => (errors = (errors + text).slice(-KEPT_ERROR_CHARACTERS)))
  try {
    const [code, killedBy] = await once(child, 'close')
    if (code === 0) return success(undefined)
    const cause = /.*(FATAL|Error:).*/.exec(errors)?.[0] ?? errors.trim().split('\n').at(-1)
    return failure('program-failed', cause || `it ended with ${killedBy ?? `code ${code}`}`)
  } catch (error) {
    return failure('program-failed', signal?.aborted ? 'it took too long' : (error as Error).message)
  }
}
