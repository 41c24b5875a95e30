/** Why an input could not be used, in a sentence that names the place and the remedy. */
export interface Failure {
  readonly ok: false
  readonly code: string
  readonly message: string
}

export type Result<T> = { readonly ok: true; readonly value: T } | Failure

export function success<T>(value: T): Result<T> {
  return { ok: true, value }
}

export function failure(code: string, message: string): Failure {
  return { ok: false, code, message }
}
