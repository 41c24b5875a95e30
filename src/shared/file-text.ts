import { MAX_BACKUP_BYTES, MAX_FILE_BYTES } from './bridge'
import { failure, success, type Failure, type Result } from './result'

// Every host has it, but src/shared compiles without any host's typings.
declare const TextDecoder: new (label: string, options: { fatal: true }) => { decode(bytes: Bytes): string }

type Bytes = ArrayBuffer | Uint8Array

export const BACKUP_FORMAT = 'fleetwright-backup'

const BACKUP_HEAD = new RegExp(`^[^[]*"format"\\s*:\\s*"${BACKUP_FORMAT}"`, 'i')
/** A browser may number a download: "….backup (2).json". */
const BACKUP_NAME = /\.backup\b.*\.json$/i

/** Goes by the first lines alone, as a backup is too large to parse just to ask. */
export function isBackup(text: string): boolean {
  return BACKUP_HEAD.test(text.slice(0, 1000))
}

function tooLarge(name: string, limit: number): Failure {
  return failure('file-too-large', `${name} is larger than the limit of ${limit / 1e6} MB.`)
}

function decoded(name: string, bytes: Bytes): Result<string> {
  try {
    return success(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    return failure('not-utf-8', `${name} is not UTF-8 text. Save it as UTF-8 and try again.`)
  }
}

/** A file's text. `read` is called only once the size is known to be within the limit for such a name. */
export async function fileText(
  name: string,
  size: number,
  read: () => Promise<Bytes>,
): Promise<Result<string>> {
  const limit = BACKUP_NAME.test(name) ? MAX_BACKUP_BYTES : MAX_FILE_BYTES
  if (size > limit) return tooLarge(name, limit)
  const text = decoded(name, await read())
  return text.ok && size > MAX_FILE_BYTES && !isBackup(text.value) ? tooLarge(name, MAX_FILE_BYTES) : text
}
