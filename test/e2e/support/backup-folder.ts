// The desktop app's folder of rolling backups: the real one in Electron, and a stand-in in Chromium.
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { listBackups, backupFileName } from '@main/desktop/backup-listing'
import type { KeptBackup } from '@shared/bridge'
import { expect, type App } from './app'

export type Kept = KeptBackup & { text: string }

export interface BackupFolder {
  /** Newest first. */
  texts(): Promise<string[]>
  /** Closes the window as a user would, and opens it again. */
  reopen(): Promise<Page>
}

/** Reloads the window, with these backups in its folder. */
export async function withBackups(app: App, backups: Kept[]): Promise<BackupFolder> {
  const folder = await (app.kind === 'desktop' ? realFolder(app, backups) : standIn(app.page, [...backups]))
  await app.page.reload()
  return folder
}

async function realFolder(app: App, backups: Kept[]): Promise<BackupFolder> {
  const folder = join(app.profile, 'Backups')
  const pathOf = (backup: KeptBackup) => join(folder, backupFileName(backup))
  await mkdir(folder, { recursive: true })
  for (const backup of backups) await writeFile(pathOf(backup), backup.text)
  return {
    texts: async () =>
      Promise.all((await listBackups(folder)).map((backup) => readFile(pathOf(backup), 'utf8'))),
    reopen: () => app.restart(),
  }
}

async function standIn(page: Page, folder: Kept[]): Promise<BackupFolder> {
  await page.exposeFunction('listBackups', () => folder)
  await page.exposeFunction('keepBackup', (backup: Kept) => {
    folder.unshift({ ...backup, madeAt: Date.now() })
    return { ok: true, value: folder[0] }
  })
  await page.addInitScript(`{
    const closing = []
    window.closeWindow = async () => (await Promise.all(closing.map((task) => task()))).every(Boolean)
    window.fleetwright = {
      kind: 'desktop',
      backups: {
        list: () => listBackups(),
        keep: (backup) => keepBackup(backup),
        async read(time) {
          const { text } = (await listBackups()).find(({ madeAt }) => madeAt === time)
          return { name: 'Automatic backup', text: { ok: true, value: text } }
        },
      },
      onClosing: (task) => closing.push(task),
      onCommand() {},
      onFilesOpened() {},
    }
  }`)
  return {
    texts: async () => folder.map(({ text }) => text),
    async reopen() {
      expect(await page.evaluate('closeWindow()')).toBe(true)
      await page.reload()
      return page
    },
  }
}
