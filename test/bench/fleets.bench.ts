import { test } from '../e2e/support/app'
import { button, goTo } from '../e2e/support/screens'
import { percentile, repeated, report, timeToPaint } from './support/measure'

const CLASSES = ['Gannet', 'Rookery', 'Skua', 'Ironwood']
const EDITS = ['Decrease Hit points', 'Front 3 disabled', 'Front 2 destroyed', 'Undo', 'Redo', 'Repair']

for (const size of [12, 500]) {
  test(`edits in a fleet of ${size}`, async ({ app: { page } }) => {
    await goTo(page, 'Fleets')
    await button(page, 'New fleet').click()
    await page.getByRole('spinbutton', { name: 'Number of ships' }).fill(String(size / CLASSES.length))
    for (const name of CLASSES) await page.getByRole('option', { name }).click()
    await page.getByRole('grid').press('Home')
    await button(page, 'Damage').click()

    const times = await repeated(60, async (round) => {
      await button(page, EDITS[round % EDITS.length]!).hover()
      await page.waitForTimeout(100)
      return timeToPaint(page, 'click', () => page.mouse.down().then(() => page.mouse.up()))
    })

    await report({
      name: `An edit in a fleet of ${size} painted, median`,
      value: percentile(times, 0.5),
      unit: 'ms',
    })
    await report({
      name: `An edit in a fleet of ${size} painted, 95th percentile`,
      value: percentile(times, 0.95),
      unit: 'ms',
      atMost: 33,
    })
  })
}
