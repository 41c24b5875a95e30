import { test, type Page } from '@playwright/test'

export interface Reading {
  name: string
  value: number
  unit: string
  atMost?: number
  atLeast?: number
}

export function report(reading: Reading) {
  return test.info().attach('reading', { body: JSON.stringify(reading) })
}

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!
}

/**
 * Milliseconds from the time stamp of the input that `act` sends until the next frame has been painted, or,
 * with `until`, the first frame in which that selector matches.
 */
export async function timeToPaint(
  page: Page,
  input: 'click' | 'keydown' | 'input',
  act: () => Promise<unknown>,
  until = 'body',
) {
  const probe = await page.evaluateHandle(
    ([type, selector]) => ({
      done: new Promise<number>((resolve) => {
        function watchFrames({ timeStamp }: Event) {
          requestAnimationFrame(function check() {
            if (!document.querySelector(selector)) return void requestAnimationFrame(check)
            // A message posted in a frame's callback is handled once that frame has been painted.
            const channel = new MessageChannel()
            channel.port1.onmessage = () => resolve(performance.now() - timeStamp)
            channel.port2.postMessage(null)
          })
        }
        addEventListener(type, watchFrames, { once: true, capture: true })
      }),
    }),
    [input, until] as const,
  )
  await act()
  const milliseconds = await probe.evaluate(({ done }) => done)
  await probe.dispose()
  // A person's next action is never sooner than this.
  await page.waitForTimeout(100)
  return milliseconds
}

/** Makes every later load of the page note when it first painted something that matches the selector. */
export async function noteFirstPaint(page: Page, selector: string) {
  await page.addInitScript((wanted) => {
    requestAnimationFrame(function check() {
      if (document.querySelector(wanted)) setTimeout(() => performance.mark('usable'))
      else requestAnimationFrame(check)
    })
  }, selector)
}

/** Loads the app afresh, with nothing cached, and gives the time that `noteFirstPaint` noted. */
export async function timeToLoad(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Network.clearBrowserCache')
  await page.reload({ waitUntil: 'commit' })
  await page.waitForTimeout(1500)
  return (
    await page.waitForFunction(() => performance.getEntriesByName('usable')[0]?.startTime)
  ).jsonValue() as Promise<number>
}

export async function heapMegabytes(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6
}

export async function repeated(times: number, measure: (round: number) => Promise<number>) {
  const values: number[] = []
  for (let round = 0; round < times; round++) values.push(await measure(round))
  return values
}
