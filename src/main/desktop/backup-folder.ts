// Rolling backups, as ordinary backup files. The page names one only by its time.
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { shell, type BrowserWindow } from 'electron'
import type { KeptBackup, OpenedFile } from '@shared/bridge'
import { failure, success, type Result } from '@shared/result'
import { readTextFile, writeWholeFile } from '../files'
import { listBackups, backupFileName } from './backup-listing'
import { worthKeeping } from './backup-retention'
import { answer } from './ipc'

export function answerBackupRequests(window: BrowserWindow, folder: string): void {
  answer(window, 'list-backups', () => listBackups(folder))
  answer(window, 'read-backup', (madeAt) => read(folder, madeAt))
  answer(window, 'keep-backup', ({ text, records }) =>
    keep(folder, text, records).catch(({ code }: NodeJS.ErrnoException) =>
      failure('unwritable-file', `The Backups folder could not be written to (${code}).`),
    ),
  )
  answer(window, 'show-backups', async () => void (await shell.openPath(folder)))
}

async function read(folder: string, madeAt: number): Promise<OpenedFile> {
  const backup = (await listBackups(folder)).find((kept) => kept.madeAt === madeAt)
  const text = backup
    ? await readTextFile(join(folder, backupFileName(backup)))
    : failure('unreadable-file', 'That backup is no longer in the Backups folder.')
  return { name: 'Automatic backup', text }
}

async function keep(folder: string, text: string, records: number): Promise<Result<KeptBackup>> {
  await mkdir(folder, { recursive: true })
  const older = await listBackups(folder)
  // The last written must be the newest, even if the clock has been put back.
  const backup = { madeAt: Math.max(Date.now(), (older[0]?.madeAt ?? 0) + 1), records }
  const written = await writeWholeFile(join(folder, backupFileName(backup)), text)
  if (!written.ok) return written
  const kept = worthKeeping([backup, ...older])
  // One that cannot be dropped now will be tried again next time.
  await Promise.allSettled(
    older.filter((one) => !kept.has(one)).map((one) => rm(join(folder, backupFileName(one)))),
  )
  return success(backup)
}
