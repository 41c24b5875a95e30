import { MAX_FILE_BYTES } from './bridge'
import { failure, success, type Result } from './result'

// Every host has it, but src/shared compiles without any host's typings.
declare const TextDecoder: new (label: string, options: { fatal: true }) => { decode(bytes: Bytes): string }

type Bytes = ArrayBuffer | Uint8Array

/** A file's text. `read` is called only once the size is known to be within the limit. */
export async function fileText(
  name: string,
  size: number,
  read: () => Promise<Bytes>,
): Promise<Result<string>> {
  if (size > MAX_FILE_BYTES) {
    return failure('file-too-large', `${name} is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB.`)
  }
  const bytes = await read()
  try {
    return success(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    return failure('not-utf-8', `${name} is not UTF-8 text. Save it as UTF-8 and try again.`)
  }
}
