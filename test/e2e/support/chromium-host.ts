import { join } from 'node:path'
import { chromium, type BrowserContext } from '@playwright/test'
import { QUIET_FLAGS } from '@main/pdf/browser-flags'
import { WINDOW_SIZE, type Host } from './host'

export async function startChromium(
  profile: string,
  url: string,
  watch: (context: BrowserContext) => Promise<void>,
): Promise<Host> {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.FLEETWRIGHT_BROWSER,
    args: QUIET_FLAGS,
    viewport: WINDOW_SIZE,
  })
  await watch(context)
  const page = context.pages()[0]!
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

    // The bridge holds the page as it is until "afterprint", which page.pdf fires when it is done.
    async savePdf(folder, trigger) {
      const dialog = await page.evaluateHandle(() => ({
        title: new Promise<string>((resolve) => (window.print = () => resolve(document.title))),
      }))
      await trigger()
      const path = join(folder, `${await dialog.evaluate(({ title }) => title)}.pdf`)
      await page.pdf({ path, preferCSSPageSize: true, printBackground: true })
      return path
    },
  }
}
