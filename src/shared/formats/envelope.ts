// Every file says what it is and which version of that it is.
import { failure, success, type Result } from '../result'
import { isObject, withKnownKeys } from './fields'

export interface FileFormat {
  /** As it stands in the file's `format` field. */
  readonly id: string
  readonly name: string
  readonly version: number
  readonly extension: string
}

function envelopeOf(value: unknown): Record<string, unknown> {
  const spelled = withKnownKeys(value, ['format', 'version'])
  return isObject(spelled) ? spelled : {}
}

export function isFormat(value: unknown, { id }: FileFormat): boolean {
  const { format } = envelopeOf(value)
  return typeof format === 'string' && format.trim().toLowerCase() === id
}

/** The file's other fields, if it is of this format and this release can read it. */
export function unwrap(value: unknown, expected: FileFormat): Result<Record<string, unknown>> {
  if (!isFormat(value, expected)) {
    return failure('wrong-format', `It is not a ${expected.name} file, whose “format” is “${expected.id}”.`)
  }
  const { version, ...rest } = envelopeOf(value)
  delete rest.format
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    return failure('invalid', `“version” must be a whole number without quotes, such as ${expected.version}.`)
  }
  if (version <= expected.version) return success(rest)
  return failure(
    'newer',
    `It was saved by a newer Fleetwright (${expected.name} file version ${version}; this one reads ${expected.version}). Update to open it.`,
  )
}

export function withEnvelope(contents: object, { id, version }: FileFormat): object {
  return { format: id, version, ...contents }
}
