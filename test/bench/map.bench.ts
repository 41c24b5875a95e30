import { test } from '../e2e/support/app'
import { press, setUpBattle, start } from '../e2e/support/battle'
import { button } from '../e2e/support/screens'
import { fleetOf, several } from '../support/battles'
import { kestrel } from '../support/ships'
import { percentile, repeated, report, timeToPaint } from './support/measure'

const FRAMES = 600
/** A screen's "60" is often 59.94, and its clock wavers. */
const FULL_RATE = 59

test('a map of 100 ships', async ({ app }) => {
  const page = await setUpBattle(
    app,
    fleetOf('Blue', several(50, kestrel)),
    fleetOf('Red', several(50, kestrel)),
  )
  await start(page)
  await press(page, 'n', 'n')
  await page.keyboard.down('Shift')
  const volley = await timeToPaint(page, 'keydown', () => press(page, 'W'))
  await page.keyboard.up('Shift')
  const map = page.getByRole('application', { name: 'Map' })
  await map.hover()
  await page.mouse.down()

  // Playwright cannot move its mouse once a frame, so the page carries the drag on: wide enough to need fresh drawings.
  const gaps = await map.evaluate(async (element, frames) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    const times: number[] = []
    for (let frame = 0; frame <= frames; frame++) {
      const [clientX, clientY] = [
        x + width / 2 + 400 * Math.sin(frame / 20),
        y + height / 2 + 200 * Math.sin(frame / 30),
      ]
      element.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }))
      times.push(await new Promise(requestAnimationFrame))
    }
    return times.slice(1).map((time, index) => time - times[index]!)
  }, FRAMES)

  const rate = (1000 * FRAMES) / gaps.reduce((sum, gap) => sum + gap)
  await report({
    name: 'A map of 100 ships panned',
    value: rate,
    unit: 'frames a second',
    atLeast: FULL_RATE,
  })
  await report({
    name: 'A frame of that pan, 95th percentile',
    value: percentile(gaps, 0.95),
    unit: 'ms',
    atMost: 17,
  })
  await report({ name: 'A volley of 100 ships painted', value: volley, unit: 'ms' })

  await page.mouse.up()
  const zooms = await repeated(10, (turn) =>
    timeToPaint(page, 'click', () => button(page, turn % 2 ? 'Zoom out' : 'Zoom in').click()),
  )
  await report({ name: 'A zoom of that map painted, median', value: percentile(zooms, 0.5), unit: 'ms' })
  const roundEnd = await timeToPaint(page, 'keydown', () => press(page, 'n'))
  await report({ name: 'The end of that round painted, with its story', value: roundEnd, unit: 'ms' })
  await button(page, 'Players’ view').click()
  const turn = await timeToPaint(page, 'click', () => page.getByRole('menuitem').first().click())
  await report({ name: 'The players’ view of it painted', value: turn, unit: 'ms' })
})
