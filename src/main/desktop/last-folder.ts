import { readFile, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { app } from 'electron'
import { writeWholeFile } from '../files'

function store(): string {
  return join(app.getPath('userData'), 'last-folder.txt')
}

/** Where a file was last opened or saved, if that folder is still there. Electron's dialogs do not remember. */
export async function lastFolder(): Promise<string | undefined> {
  try {
    const folder = await readFile(store(), 'utf8')
    return (await stat(folder)).isDirectory() ? folder : undefined
  } catch {
    return undefined
  }
}

/** A failure costs only the convenience, and is not reported. */
export async function rememberFolderOf(path: string): Promise<void> {
  await writeWholeFile(store(), dirname(path))
}
