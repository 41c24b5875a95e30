import { randomUUID } from 'node:crypto'
import { createReadStream, type Stats } from 'node:fs'
import { chmod, chown, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import { getSystemErrorMap } from 'node:util'
import { fileText } from '@shared/file-text'
import { failure, success, type Result } from '@shared/result'

export type FileContent = string | Uint8Array | Iterable<Uint8Array> | AsyncIterable<string | Uint8Array>

/** On Windows a virus scanner or an indexer often holds a new file for a moment. */
const BUSY_CODES = ['EPERM', 'EACCES', 'EBUSY']
const BUSY_RETRIES = 10
const BUSY_PAUSE_MS = 100

/** Messages call the file `name`: by default its base name, as the window must never see a path. */
export async function readTextFile(path: string, name = basename(path)): Promise<Result<string>> {
  try {
    const file = await stat(path)
    if (!file.isFile()) return failure('unreadable-file', `${name} is not a file.`)
    return await fileText(name, file.size, (length) =>
      length ? buffer(createReadStream(path, { end: length - 1 })) : readFile(path),
    )
  } catch (error) {
    return failure('unreadable-file', `${name} could not be read: ${reason(error)}.`)
  }
}

/** Replaces the file in one step, so that a crash or a full disk leaves the old one whole. */
export async function writeWholeFile(
  path: string,
  content: FileContent,
  name = basename(path),
): Promise<Result<'saved'>> {
  const target = await realpath(path).catch(() => path)
  const old = await stat(target).catch(() => undefined)
  if (old?.isFile() === false)
    return failure('unwritable-file', `${name} could not be saved: it is not a file.`)
  const draft = join(dirname(target), `.fleetwright-${randomUUID()}.tmp`)
  try {
    // A nearly full disk takes part of a write with no error. Node's writeFile goes on, and so meets the error.
    await writeFile(draft, content, { flag: 'wx', flush: true, mode: old?.mode })
    if (old) await copyPermissions(old, draft)
    await renameWhenFree(draft, target)
    return success('saved')
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    return failure('unwritable-file', `${name} could not be saved: ${reason(error)}.`)
  }
}

/** As far as is allowed: only root can give a file away, and some disks have no permissions. */
async function copyPermissions({ uid, gid, mode }: Stats, path: string): Promise<void> {
  await Promise.allSettled([chown(path, uid, gid), chmod(path, mode)])
}

async function renameWhenFree(from: string, to: string, retries = BUSY_RETRIES): Promise<void> {
  try {
    await rename(from, to)
  } catch (error) {
    if (retries === 0 || !BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
    await setTimeout(BUSY_PAUSE_MS)
    await renameWhenFree(from, to, retries - 1)
  }
}

/** The system's words for an error, without the code and path that Node adds. */
export function reason(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException
  return getSystemErrorMap().get(errno)?.[1] ?? message
}
