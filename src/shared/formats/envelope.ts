// Every file says what it is and which version of that it is.
import { isObject } from '../is-object'
import { failure, success, type Result } from '../result'
import { withKnownKeys } from './fields'

/** A file's fields, without its `format` and `version`. */
export type FileFields = Readonly<Record<string, unknown>>

/**
 * Turns one version's fields into the next's. They are as typed and still unchecked, so a step keeps whatever
 * it does not recognise for the reader to judge. It must never depend on today's rule data.
 */
type UpgradeStep = (fields: FileFields) => Result<FileFields>

export interface FileFormat {
  /** As it stands in the file's `format` field. */
  readonly id: string
  readonly name: string
  readonly extension: string
  /** The first leads from version 1 to version 2, and so on. A released step never changes. */
  readonly upgrades: readonly UpgradeStep[]
  /** The version that this release writes. */
  readonly version: number
}

export function fileFormat(format: Omit<FileFormat, 'version'>): FileFormat {
  return { ...format, version: format.upgrades.length + 1 }
}

/** Takes the fields of version `from` through each step up to version `to`. */
export function upgradeFields(
  fields: FileFields,
  format: FileFormat,
  from: number,
  to = format.version,
): Result<FileFields> {
  return format.upgrades
    .slice(from - 1, to - 1)
    .reduce((earlier, step) => (earlier.ok ? step(earlier.value) : earlier), success(fields))
}

function envelopeOf(value: unknown): Record<string, unknown> {
  const spelled = withKnownKeys(value, ['format', 'version'])
  return isObject(spelled) ? spelled : {}
}

export function isFormat(value: unknown, { id }: FileFormat): boolean {
  const { format } = envelopeOf(value)
  return typeof format === 'string' && format.trim().toLowerCase() === id
}

/** The file's other fields, brought up to date, if it is of this format and this release can read it. */
export function unwrap(value: unknown, expected: FileFormat): Result<FileFields> {
  if (!isFormat(value, expected)) {
    return failure('wrong-format', `It is not a ${expected.name} file, whose “format” is “${expected.id}”.`)
  }
  const { version, ...rest } = envelopeOf(value)
  delete rest.format
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    return failure('invalid', `“version” must be a whole number without quotes, such as ${expected.version}.`)
  }
  if (version <= expected.version) return upgradeFields(rest, expected, version)
  return failure(
    'newer',
    `It was saved by a newer Fleetwright (${expected.name} file version ${version}; this one reads ${expected.version}). Update to open it.`,
  )
}

export function withEnvelope(contents: object, { id, version }: FileFormat): object {
  return { format: id, version, ...contents }
}
