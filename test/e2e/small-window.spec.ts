// Every screen in the smallest window, and in a laptop's.
import { writeFile } from 'node:fs/promises'
import type { Locator, Page } from '@playwright/test'
import { forceOf, MOST_SIDES, newEncounter, sideOf } from '@shared/encounter/encounter'
import { addShips } from '@shared/fleet/edits'
import { emptyFleet, FLEET_COLOURS } from '@shared/fleet/fleet'
import { writeEncounter } from '@shared/formats/encounter-file'
import { stockDesigns } from '@shared/formats/stock-ships'
import { expect, test } from './support/app'
import { field, press, start } from './support/battle'
import { fileOf } from './support/command'
import { offer, openTramp } from './support/encounter'
import { cutOffOrCovered } from './support/legibility'
import { button, goTo, openFiles, saved, slot } from './support/screens'

const SMALLEST = { width: 960, height: 640 }
const LAPTOP = { width: 1280, height: 720 }

const fleetOf = (fleetName: string, counts: Record<string, number>, colour = 0) =>
  Object.entries(counts)
    .map(([name, count]) => ({
      design: stockDesigns.find((one) => one.name === name)!,
      count,
      squadron: 'Line',
    }))
    .reduce(addShips, emptyFleet(fleetName, FLEET_COLOURS[colour]))

const watch = fleetOf('Harbour Watch', { Longbow: 1, Gannet: 3, Marten: 4 })

/** As many sides as there can be, of which one has a flight and one an objective. */
async function meleeFile(mapless: boolean) {
  const sides = Array.from({ length: MOST_SIDES }, (_, side) => {
    const fleet = fleetOf(`Squadron ${side + 1}`, side === 1 ? { Marten: 1, Skua: 4 } : { Longbow: 1 }, side)
    return { ...sideOf([forceOf(fleet)]), ...(side === 0 && { objective: 'escape' as const }) }
  })
  const path = test.info().outputPath('melee.encounter.json')
  await writeFile(
    path,
    writeEncounter({ ...newEncounter([]), name: 'The false merchant', sides, terms: { mapless, seed: 7 } }),
  )
  return path
}

async function expectLegible(page: Page, what: string) {
  await page.mouse.move(0, 0)
  await expect.poll(() => cutOffOrCovered(page), what).toEqual([])
}

async function expectEachLegible(page: Page, tabs: Locator, what: string) {
  await tabs.getByRole('button').first().waitFor()
  for (const tab of await tabs.getByRole('button').all()) {
    await tab.click()
    await expectLegible(page, `${what}: ${await tab.innerText()}`)
  }
}

const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true })

for (const size of [SMALLEST, LAPTOP]) {
  test.describe(`at ${size.width}×${size.height}`, () => {
    test.beforeEach(({ app }) => app.page.setViewportSize(size))

    test('the library and the designer are legible', async ({ app: { page } }) => {
      await button(page, 'Skua').waitFor()
      await expectLegible(page, 'Library')
      await page.getByLabel('Search designs').fill('Gannet')
      await button(page, 'Gannet').click()
      await expectEachLegible(page, group(page, 'Forms'), 'Designer')
      await slot(page, 'Centre 2').click()
      await expectLegible(page, 'Battery')
    })

    test('a fleet is legible, and its charts give way to its roster', async ({ app }) => {
      const { page } = app
      await openFiles(app, fileOf({ ...watch, budget: 2.5e9 }))
      await expect(page.getByRole('row').last()).toBeInViewport({ ratio: 1 })
      await expect(page.getByRole('row')).toHaveCount(10)
      await expectLegible(page, 'Fleet')
      await button(page, 'Charts').click()
      await expect(page.getByRole('img', { name: /^Where the money goes/ })).toBeInViewport()
      await page.getByRole('row').nth(3).click()
      await expectEachLegible(page, group(page, 'Forms'), 'Fleet')
      await goTo(page, 'Fleets')
      await expectLegible(page, 'Fleets')
      await button(page, 'Generate').click()
      await button(page, 'Save fleet').waitFor()
      await expectLegible(page, 'Generated fleet')
    })

    test('our ship and her encounter are legible', async ({ app }) => {
      const page = await openTramp(app)
      await expectLegible(page, 'Tramp')
      await button(page, 'Our ship').click()
      await page.getByRole('region', { name: 'Log' }).waitFor()
      await expectEachLegible(page, group(page, 'Forms'), 'Our ship')
      await button(page, 'Prepare an encounter').click()
      await expect(button(page, 'Use this')).toHaveCount(3, { timeout: 80_000 })
      await expectLegible(page, 'Offers')
      await button(offer(page, 'Even'), 'Use this').click()
      await expectEachLegible(page, group(page, 'Forms'), 'Encounter')
      await button(page, 'Odds').click()
      await expect(page.getByRole('status', { name: 'Battles fought' })).toHaveText(/^From/, {
        timeout: 80_000,
      })
      await expectLegible(page, 'Odds')
    })

    for (const view of ['Map', 'Tracker']) {
      test(`a battle of six sides is legible: ${view} and Report`, async ({ app }) => {
        const { page } = app
        await openFiles(app, await meleeFile(view === 'Tracker'))
        await start(page)
        for (let side = 1; side <= MOST_SIDES; side++) {
          const ships = page.getByRole('region', { name: `Squadron ${side}` }).getByRole('listitem')
          await expect(ships.last()).toBeInViewport({ ratio: 1 })
        }
        await expectEachLegible(page, group(page, 'Panel'), view)
        await button(page, 'Orders of Squadron 1').click()
        await expect(page.getByRole('dialog')).toContainText('Get out of range and away.')
        await expect(field(page, 'Who runs Squadron 1')).toHaveCount(view === 'Map' ? 1 : 0)
        await press(page, 'Escape', '1', 'n')
        await expectLegible(page, `${view}: movement`)
        await press(page, 'n')
        await expectLegible(page, `${view}: fire`)
        await button(group(page, 'View'), 'Report').click()
        await expectLegible(page, 'Report')
      })
    }

    for (const screen of ['Flight', 'Gunnery']) {
      test(`${screen} is legible`, async ({ app: { page } }) => {
        await goTo(page, screen)
        await expectEachLegible(page, group(page, 'Question'), screen)
      })
    }

    test('the generator, a campaign, the rules and the backups are legible', async ({ app: { page } }) => {
      await button(page, 'Generate').click()
      await button(page, 'Open in designer').first().waitFor()
      await expectLegible(page, 'Generated ships')
      await goTo(page, 'Campaign')
      await button(page, /Babylon 5/).click()
      await expectEachLegible(page, group(page, 'Forms'), 'Campaign')
      for (const screen of ['Designs', 'Fleets', 'Encounters', 'Rules', 'Backups']) {
        await goTo(page, screen)
        await expectLegible(page, `${screen} in a campaign`)
      }
    })
  })
}

test('a laptop shows the arc dial, with a choice’s effect floating clear of it', async ({
  app: { page },
}) => {
  await page.setViewportSize(LAPTOP)
  await button(page, 'Gannet').click()
  await slot(page, 'Centre 2').click()
  const effect = page.getByRole('region', { name: 'Before and after' })
  await expect(effect).toBeHidden()
  await expect(page.locator('.dial')).toBeInViewport({ ratio: 1 })

  await button(page, /^Universal ×/).hover()
  await expect(effect).toContainText('Cost')
  const [card, form] = [await effect.boundingBox(), await page.getByLabel('Construction').boundingBox()]
  expect(card!.x + card!.width).toBeLessThan(form!.x)
})

test('long names are cut before any figure, title or button is', async ({ app }) => {
  const { page } = app
  await page.setViewportSize(SMALLEST)
  await goTo(page, 'Campaign')
  await button(page, /Hard science/).click()
  const ships = watch.ships.map((ship) => ({
    ...ship,
    name: `${ship.name} the Unreasonably Persistent of Tau Ceti`,
  }))
  await openFiles(app, fileOf({ ...watch, ships, name: 'Her Imperial Majesty’s Third Expeditionary Fleet' }))
  await button(page, 'Add ships').waitFor()
  await saved(page)
  await page.reload()
  await button(page, 'Add ships').waitFor()

  const cut = (await cutOffOrCovered(page)).filter((fault) => !/Unreasonably|Fleet name|: Line/.test(fault))
  expect(cut).toEqual([])
  const name = page.getByRole('row').nth(2).getByTitle(ships[0]!.name)
  expect((await name.boundingBox())!.width).toBeGreaterThan(140)

  await goTo(page, 'Designs')
  await button(page, 'New ship').click()
  await page.getByRole('heading', { level: 1, name: 'New ship' }).waitFor({ state: 'attached' })
  await expectLegible(page, 'A bare hull')
})

test('the library’s figures are whole at any width', async ({ app: { page } }) => {
  await button(page, 'Skua').waitFor()
  for (const width of [1024, 1120, 1366, 1460, 1920]) {
    await page.setViewportSize({ width, height: 1600 })
    await expectLegible(page, `At ${width}`)
  }
})
