// Retakes the pictures in docs/images and the sample PDF.
import { copyFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { chromium, type Page } from '@playwright/test'
import { QUIET_FLAGS } from '../support/browser-flags'
import { addShips, changeShips } from '@shared/fleet/edits'
import { emptyFleet, FLEET_COLOURS } from '@shared/fleet/fleet'
import { stockDesigns } from '@shared/formats/stock-ships'
import { expect, test } from '../e2e/support/app'
import { newBattle, now, press, setUpBattle, start } from '../e2e/support/battle'
import { fileOf, fleetwright, newPath } from '../e2e/support/command'
import { findEnemy, offer, openTramp, outlook } from '../e2e/support/encounter'
import { button, goTo, openFiles, saved, slot } from '../e2e/support/screens'

const stock = (name: string) => stockDesigns.find((design) => design.name === name)!

function fleetOf(name: string, colour: string, squadrons: Record<string, Record<string, number>>) {
  const orders = Object.entries(squadrons).flatMap(([squadron, classes]) =>
    Object.entries(classes).map(([design, count]) => ({ design: stock(design), count, squadron })),
  )
  return orders.reduce(addShips, emptyFleet(name, colour))
}

const watch = fleetOf('Harbour Watch', FLEET_COLOURS[0], {
  Line: { Longbow: 1, Gannet: 3 },
  Pickets: { Marten: 4 },
})
const corsairs = fleetOf('Corsairs', FLEET_COLOURS[1], { Raiders: { Longbow: 1, Marten: 6 } })

async function take(page: Page, name: string, colorScheme: 'dark' | 'light' = 'dark') {
  await page.emulateMedia({ colorScheme })
  await page.waitForTimeout(800)
  await page.screenshot({ path: `docs/images/${name}.png` })
}

test('the library and the designer', async ({ app: { page } }) => {
  await button(page, 'Longbow').waitFor()
  await take(page, 'library')
  await button(page, 'Gannet').click()
  await slot(page, 'Centre 2').click()
  await button(page, /^Universal ×/).hover()
  await take(page, 'designer')
})

test('a fleet, and gunnery', async ({ app }) => {
  const hurt = changeShips(watch, ['ship-2'], ({ condition }) => ({
    condition: { ...condition, hpLost: 130, systems: { 'rear-2': 'disabled' } },
  }))
  await openFiles(app, fileOf({ ...hurt, budget: 2.5e9 }))
  await saved(app.page)
  await app.page
    .getByRole('img', { name: /money|cost/i })
    .first()
    .waitFor()
  await take(app.page, 'fleet', 'light')
  await goTo(app.page, 'Gunnery')
  await button(app.page, 'Roll it').waitFor()
  await take(app.page, 'gunnery')
})

test('a battle, and the odds', async ({ app }) => {
  const page = await setUpBattle(app, watch, corsairs)
  await start(page)
  for (let round = 0; round < 2; round++) {
    await press(page, 'n')
    while ((await now(page).innerText()).includes('to move')) await press(page, 'k', 'm')
    await press(page, 'Shift+W', 'n')
  }
  await press(page, 'n', 'k')
  await take(page, 'battle')
  await newBattle(page)
  await button(page, 'Odds').click()
  await expect(page.getByRole('status', { name: 'Battles fought' })).toHaveText(/^From/, { timeout: 80_000 })
  await take(page, 'odds')
})

test('an encounter', async ({ app }) => {
  const page = await openTramp(app)
  await findEnemy(page)
  await expect(button(page, 'Use this')).toHaveCount(3, { timeout: 80_000 })
  await button(offer(page, 'Even'), 'Use this').click()
  await button(page, 'Find an enemy').click()
  await expect(outlook(page)).toContainText('from 1,000 battles', { timeout: 80_000 })
  await take(page, 'encounter')
})

test('our ship', async ({ app }) => {
  await openFiles(app, 'test/fixtures/v2/every-field.fleet.json')
  await expect(app.page.getByRole('region', { name: 'Log' })).toBeVisible()
  await take(app.page, 'our-ship')
})

test('paper', async () => {
  const [pdf, html] = [newPath('.pdf'), newPath('.html')]
  const small = fleetOf('Harbour Watch', FLEET_COLOURS[0], { Line: { Longbow: 1, Gannet: 1, Skua: 4 } })
  expect(
    fleetwright(
      'cards',
      fileOf(small),
      '--roster',
      '--layout',
      'mixed',
      '--counters',
      '--play-aid',
      '--paper',
      'a4',
      '-o',
      pdf,
    ).status,
  ).toBe(0)
  copyFileSync(pdf, 'docs/sample.pdf')

  fleetwright('cards', 'resources/ships/longbow.ship.json', '--paper', 'a4', '-o', html)
  const browser = await chromium.launch({
    executablePath: process.env.FLEETWRIGHT_BROWSER,
    args: QUIET_FLAGS,
  })
  const page = await browser.newPage()
  await page.goto(pathToFileURL(html).href)
  await page.locator('.paper').screenshot({ path: 'docs/images/record-sheet.png' })
  await browser.close()
})
