import type { Result } from '@shared/result'

/** A result's value. A failure ends the command: its message goes to standard error, with exit code 2. */
export function orExit<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message)
  return result.value
}
