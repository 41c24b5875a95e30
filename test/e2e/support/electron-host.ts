import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { _electron, expect, type BrowserContext } from '@playwright/test'
import { PACKAGE_ROOT } from '@main/paths'
import { WINDOW_SIZE, type Host, type Trigger } from './host'

export async function startElectron(
  profile: string,
  binary: string,
  watch: (context: BrowserContext) => Promise<void>,
): Promise<Host> {
  const env: Record<string, string> = { ...process.env, FLEETWRIGHT_DATA: profile }
  delete env.ELECTRON_RUN_AS_NODE
  // Playwright turns the sandbox off unless told, and root cannot have one.
  const chromiumSandbox = process.getuid?.() !== 0
  const electron = await _electron.launch({
    executablePath: binary,
    args: [PACKAGE_ROOT],
    env,
    chromiumSandbox,
  })
  await watch(electron.context())
  const page = await electron.firstWindow()
  await page.setViewportSize(WINDOW_SIZE)
  await page.waitForURL('app://**')

  /** Answers the next save dialog with the name that it suggests. */
  async function saveFile(folder: string, trigger: Trigger) {
    const dialog = await electron.evaluateHandle(
      ({ dialog }, folder) => ({
        path: new Promise<string>((resolve) => {
          dialog.showSaveDialog = async (...args: unknown[]) => {
            const { defaultPath } = args.at(-1) as { defaultPath: string }
            resolve(defaultPath)
            return { canceled: false, filePath: `${folder}/${defaultPath.split(/[\\/]/).at(-1)}` }
          }
        }),
      }),
      folder,
    )
    await trigger()
    const path = join(folder, basename(await dialog.evaluate(({ path }) => path)))
    await expect.poll(() => existsSync(path)).toBe(true)
    return path
  }

  return {
    page,
    quit: () => electron.close(),
    saveFile,

    async kill() {
      const pid = await electron.evaluate(() => process.pid)
      const closed = electron.waitForEvent('close')
      process.kill(pid, 'SIGKILL')
      await closed
    },

    async openFiles(paths, trigger) {
      await electron.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
      }, paths)
      await trigger()
    },
  }
}
