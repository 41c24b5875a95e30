import { test } from '../e2e/support/app'
import { button, openExample, slot } from '../e2e/support/screens'
import { noteFirstPaint, percentile, repeated, report, timeToLoad, timeToPaint } from './support/measure'

test('start-up', async ({ app: { page } }) => {
  await noteFirstPaint(page, '.card svg')

  const times = await repeated(9, () => timeToLoad(page))
  const scriptBytes = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((bytes, { decodedBodySize }) => bytes + decodedBodySize, 0),
  )

  await report({
    name: 'First screen usable, median',
    value: percentile(times, 0.5),
    unit: 'ms',
    atMost: 340,
  })
  await report({
    name: 'Start-up JavaScript, uncompressed',
    value: scriptBytes / 1000,
    unit: 'kB',
    atMost: 400,
  })
})

test('edits', async ({ app }) => {
  const page = await openExample(app, 'kestrel')
  await slot(page, 'Centre 3').click()
  const edits = [
    'Increase Hull size',
    /^Turret ×/,
    'Decrease Count',
    'Medium',
    'Decrease Hull size',
    /^Universal ×/,
    'Increase Count',
    'Heavy',
    'Undo',
    'Redo',
  ]

  const times = await repeated(100, async (round) => {
    const control = button(page, edits[round % edits.length]!)
    await control.hover()
    await page.waitForTimeout(100)
    return timeToPaint(page, 'click', () => page.mouse.down().then(() => page.mouse.up()))
  })

  await report({
    name: 'A design edit painted, 95th percentile',
    value: percentile(times, 0.95),
    unit: 'ms',
    atMost: 33,
  })
})
