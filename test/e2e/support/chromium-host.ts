import { join } from 'node:path'
import { chromium, type Browser, type BrowserContext } from '@playwright/test'
import { QUIET_FLAGS } from '../../support/browser-flags'
import { WINDOW_SIZE, type Host } from './host'

// A user's browser lets any page copy on a click, but the headless shell has to be told.
const CONTEXT = { viewport: WINDOW_SIZE, permissions: ['clipboard-write'] }

/** A browser of its own, which keeps its data in this folder. Unless it is full, it is launched as the shared one is. */
export const contextOnDisk = (profile: string, isFull: boolean) =>
  chromium.launchPersistentContext(
    profile,
    isFull
      ? { executablePath: process.env.FLEETWRIGHT_BROWSER, args: QUIET_FLAGS, viewport: WINDOW_SIZE }
      : CONTEXT,
  )

/** As empty as a new profile, and far quicker to start. */
export const contextInMemory = (browser: Browser) => browser.newContext(CONTEXT)

export async function startChromium(
  context: BrowserContext,
  url: string,
  watch: (context: BrowserContext) => Promise<void>,
): Promise<Host> {
  await watch(context)
  const page = context.pages()[0] ?? (await context.newPage())
  // Playwright starts to intercept choosers a moment after the first listener, which a key press can beat.
  page.on('filechooser', () => undefined)
  await page.goto(url)

  return {
    page,
    quit: () => context.close(),

    async kill() {
      const session = await context.browser()!.newBrowserCDPSession()
      const { processInfo } = await session.send('SystemInfo.getProcessInfo')
      const closed = context.waitForEvent('close')
      process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL')
      await closed
    },

    async openFiles(paths, trigger) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), trigger()])
      await chooser.setFiles(paths)
    },

    async saveFile(folder, trigger) {
      const [download] = await Promise.all([page.waitForEvent('download'), trigger()])
      const path = join(folder, download.suggestedFilename())
      await download.saveAs(path)
      return path
    },
  }
}
