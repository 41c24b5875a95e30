import type { Page } from '@playwright/test'
import { test } from '../e2e/support/app'
import { ask, chooseShip } from '../e2e/support/questions'
import { goTo } from '../e2e/support/screens'
import { percentile, repeated, report, timeToPaint } from './support/measure'

async function follow(page: Page, question: string, slider: string) {
  await ask(page, question)
  await page.getByRole('slider', { name: slider }).focus()
  const times = await repeated(60, (round) =>
    timeToPaint(page, 'keydown', () => page.keyboard.press(round % 20 < 10 ? 'ArrowLeft' : 'ArrowRight')),
  )
  await report({
    name: `${question} chart follows “${slider}”, 95th percentile`,
    value: percentile(times, 0.95),
    unit: 'ms',
    atMost: 33,
  })
}

test('flight charts', async ({ app: { page } }) => {
  await goTo(page, 'Flight')
  await follow(page, 'Trip', 'Delta-v to spend')
  for (const name of ['Marten', 'Ironwood', 'Skua', 'Adamant']) await chooseShip(page, 'Ship or fleet', name)
  await follow(page, 'Profiles', 'Time shown')
})

test('gunnery charts', async ({ app: { page } }) => {
  await goTo(page, 'Gunnery')
  await chooseShip(page, /^Target/, 'Stormglass')
  await follow(page, 'Damage', 'Range')
  await follow(page, 'Damage', 'Closing speed')
})
