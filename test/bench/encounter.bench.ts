import { writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { writeFleet } from '@shared/formats/fleet-file'
import { stockDesigns } from '@shared/formats/stock-ships'
import { expect, test } from '../e2e/support/app'
import { findEnemy, offer, openTramp } from '../e2e/support/encounter'
import { button, goTo, openFiles } from '../e2e/support/screens'
import { fleetOf } from '../support/battles'
import { percentile, repeated, report, timeToPaint } from './support/measure'

const OFFERED = 'article:has(button)'
const ALL_OFFERED = `${OFFERED} + ${OFFERED} + ${OFFERED}`
const WARSHIPS = ['Ironwood', 'Longbow', 'Longbow', 'Stormglass', 'Gannet', 'Gannet']

/** From the click on New encounter, each time with new workers and another seed. */
async function timeOffers(page: Page, party: string) {
  test.slow()
  const first: number[] = []
  const click = () => button(page, 'New encounter').click()
  const timeFirst = async () => first.push(await timeToPaint(page, 'click', click, OFFERED))
  const all = await repeated(5, async () => {
    await goTo(page, 'Encounters')
    return timeToPaint(page, 'click', timeFirst, ALL_OFFERED)
  })
  for (const [what, times, atMost] of [
    ['First offer', first, 3000],
    ['All three offers', all, 10_000],
  ] as const) {
    await report({ name: `${what} for ${party}, median`, value: percentile(times, 0.5), unit: 'ms', atMost })
    await report({ name: `${what} for ${party}, slowest of 5`, value: Math.max(...times), unit: 'ms' })
  }
}

test('enemies for a tramp freighter', async ({ app }) => {
  await timeOffers(await openTramp(app), 'a tramp freighter')
})

test('enemies for six warships', async ({ app }) => {
  const ships = WARSHIPS.map((name) => stockDesigns.find((design) => design.name === name)!)
  const path = test.info().outputPath('party.fleet.json')
  writeFileSync(path, writeFleet(fleetOf('Party', ships)))
  await openFiles(app, path)
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Party')
  await timeOffers(app.page, 'six warships')
})

test('from an empty app to the packet', async ({ app: { page } }) => {
  const start = performance.now()
  await findEnemy(page)
  await button(offer(page, 'Even'), 'Use this').click({ timeout: 60_000 })
  await button(page, 'Print the packet').click()
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/ on \d+ page/)
  const value = performance.now() - start
  await report({ name: 'From an empty app to an encounter’s packet', value, unit: 'ms', atMost: 60_000 })
})
