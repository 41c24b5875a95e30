import { test } from '../e2e/support/app'
import { button, openExample, slot } from '../e2e/support/screens'
import { noteFirstPaint, percentile, repeated, report, timeToLoad, timeToPaint } from './support/measure'

test('start-up', async ({ app: { page } }) => {
  await noteFirstPaint(page, '.card svg')

  const times = await repeated(9, () => timeToLoad(page))

  await report({
    name: 'First screen usable, median',
    value: percentile(times, 0.5),
    unit: 'ms',
    atMost: 250,
  })
})

test('edits', async ({ app }) => {
  const page = await openExample(app, 'kestrel')
  async function timeClicks(names: (string | RegExp)[]) {
    return repeated(names.length * 10, async (round) => {
      await button(page, names[round % names.length]!).hover()
      await page.waitForTimeout(100)
      return timeToPaint(page, 'click', () => page.mouse.down().then(() => page.mouse.up()))
    })
  }

  await slot(page, 'Centre 3').click()
  const ofWeapons = await timeClicks([/^Turret ×/, 'Decrease Count', /^Universal ×/, 'Increase Count'])
  const ofHull = await timeClicks([
    'Increase Hull size',
    'Medium',
    'Decrease Hull size',
    'Heavy',
    'Undo',
    'Redo',
  ])
  await button(page, 'Drives').click()
  const ofDrives = await timeClicks(['Decrease Tanks', 'Increase Tanks'])

  const times = [...ofWeapons, ...ofHull, ...ofDrives]
  await report({ name: 'A design edit painted, median', value: percentile(times, 0.5), unit: 'ms' })
  await report({
    name: 'A design edit painted, 95th percentile',
    value: percentile(times, 0.95),
    unit: 'ms',
    atMost: 33,
  })
})
