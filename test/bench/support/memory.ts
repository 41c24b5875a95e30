import { existsSync, readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { sum } from '@shared/figure'

const SAMPLE_MS = 250

/** A process's own memory, and its share of what it holds in common with others. It may have ended. */
function megabytesOf(pid: number) {
  try {
    return (Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]) * 1024) / 1e6
  } catch {
    return 0
  }
}

/** The most that all of a browser's processes held at once during `work`. Only Linux tells, and not of Electron. */
export async function peakMegabytes(page: Page, work: () => Promise<unknown>) {
  const browser = page.context().browser()
  if (!browser || !existsSync('/proc/self/smaps_rollup')) return void (await work())
  const session = await browser.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  let peak = 0
  const sample = () => (peak = Math.max(peak, sum(processInfo.map(({ id }) => megabytesOf(id)))))
  const timer = setInterval(sample, SAMPLE_MS)
  await work().finally(() => clearInterval(timer))
  return sample()
}
