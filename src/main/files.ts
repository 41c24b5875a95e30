import { readFile, stat } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { writeFile } from 'atomically'
import { fileText } from '@shared/file-text'
import { failure, success, type Result } from '@shared/result'

/** Messages call the file `name`: by default its base name, as the window must never see a path. */
export async function readTextFile(path: string, name = basename(path)): Promise<Result<string>> {
  try {
    const file = await stat(path)
    if (!file.isFile()) return failure('unreadable-file', `${name} is not a file.`)
    return await fileText(name, file.size, () => readFile(path))
  } catch (error) {
    return failure('unreadable-file', `${name} could not be read: ${reason(error)}.`)
  }
}

/** Replaces the file in one step, so that a crash or a full disk leaves the old one whole. */
export async function writeWholeFile(
  path: string,
  content: string | Uint8Array,
  name = basename(path),
): Promise<Result<'saved'>> {
  try {
    // The library would create a mistyped folder.
    await stat(dirname(path))
    const old = await stat(path).catch(() => undefined)
    if (old?.isFile() === false)
      return failure('unwritable-file', `${name} could not be saved: it is not a file.`)
    await writeFile(path, content, { timeout: 1000 })
    return success('saved')
  } catch (error) {
    return failure('unwritable-file', `${name} could not be saved: ${reason(error)}.`)
  }
}

/** The system's words for an error, without the code and path that Node adds. */
function reason(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException
  return getSystemErrorMap().get(errno)?.[1] ?? message
}
