// The limits on a file's size, for whatever reads one and whatever writes one.
import { MAX_BACKUP_BYTES, MAX_FILE_BYTES } from './bridge'
import { failure, success, type Failure, type Result } from './result'

// Every host has them, but src/shared compiles without any host's typings.
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean },
) => { decode(bytes: Bytes): string }
declare const TextEncoder: new () => { encode(text: string): Uint8Array }

type Bytes = ArrayBuffer | Uint8Array

export const BACKUP_FORMAT = 'fleetwright-backup'
export const FLEET_FORMAT = 'fleetwright-fleet'
export const ENCOUNTER_FORMAT = 'fleetwright-encounter'

/** A file is known by this much of its start, as a large one takes too long to parse just to ask. */
const HEAD = 1000

function startsAs(format: string, text: string): boolean {
  return new RegExp(`^[^[]*"format"\\s*:\\s*"${format}"`, 'i').test(text.slice(0, HEAD))
}

export function isBackup(text: string): boolean {
  return startsAs(BACKUP_FORMAT, text)
}

/** A fleet may hold as many pictures and notes as a backup, so any that can be backed up can be a file too. */
function sizeFailure(name: string, size: number, head: string): Failure | null {
  const holdsFleets = [BACKUP_FORMAT, FLEET_FORMAT, ENCOUNTER_FORMAT].some((format) => startsAs(format, head))
  const limit = holdsFleets ? MAX_BACKUP_BYTES : MAX_FILE_BYTES
  return size > limit
    ? failure('file-too-large', `${name} is larger than the limit of ${limit / 1e6} MB.`)
    : null
}

/** Why a file of this text could not be opened again, if it could not. */
export function tooLargeToOpen(name: string, text: string): Failure | null {
  return sizeFailure(name, new TextEncoder().encode(text).length, text)
}

/** A file's text. `read` gives its first so many bytes, and is asked for all only if the size is within the limit. */
export async function fileText(
  name: string,
  size: number,
  read: (length?: number) => Promise<Bytes>,
): Promise<Result<string>> {
  const head =
    size > MAX_FILE_BYTES ? new TextDecoder('utf-8', { fatal: false }).decode(await read(HEAD)) : ''
  const tooLarge = sizeFailure(name, size, head)
  if (tooLarge) return tooLarge
  const bytes = await read()
  try {
    return success(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    return failure('not-utf-8', `${name} is not UTF-8 text. Save it as UTF-8 and try again.`)
  }
}
