import { existsSync, readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { sum } from '@shared/figure'

const SAMPLE_MS = 250

/** A process's own memory, and its share of what it holds in common with others. It may have ended. */
function megabytesOf(pid: number) {
  try {
    const [, kilobytes] = /^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))!
    return (Number(kilobytes) * 1024) / 1e6
  } catch {
    return 0
  }
}

/**
 * The most megabytes that were held during `work`: by the app's window, which is the largest of the browser's
 * renderers, and by all of the browser's processes. Only Linux tells, and not of Electron.
 */
export async function peakMemory(page: Page, work: () => Promise<unknown>) {
  const browser = page.context().browser()
  if (!browser || !existsSync('/proc/self/smaps_rollup')) return void (await work())
  const session = await browser.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const peak = { window: 0, browser: 0 }
  function sample() {
    const sizes = processInfo.map(({ id }) => megabytesOf(id))
    peak.window = Math.max(
      peak.window,
      ...sizes.filter((_, index) => processInfo[index]!.type === 'renderer'),
    )
    peak.browser = Math.max(peak.browser, sum(sizes))
  }
  const timer = setInterval(sample, SAMPLE_MS)
  await work().finally(() => clearInterval(timer))
  sample()
  return peak
}
