import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { newBattle, openForm, side, type } from './support/battle'
import { button, goTo, openFiles, saved } from './support/screens'

const heading = (page: Page) => page.getByRole('heading', { level: 1 })

async function startCampaign(page: Page, preset: RegExp) {
  await goTo(page, 'Campaign')
  await button(page, preset).click()
  await expect(page.getByRole('region', { name: 'Sample fight' })).toBeVisible()
}

test('a campaign’s page starts its own sample fight, and Battles still offers it afterwards', async ({
  app: { page },
}) => {
  await startCampaign(page, /^Babylon 5/)
  await button(page, 'Try the sample fight').click()
  await expect(heading(page)).toHaveText('Trouble at the jump gate')
  await button(page, 'Start the battle').click()
  await expect(page).toHaveURL(/battle\/.+/)

  await goTo(page, 'Battle')
  await expect(page.getByRole('link', { name: 'Trouble at the jump gate' })).toBeVisible()
  await expect(page.getByRole('listitem')).toContainText(/Gate Defence Force.*League Expedition/)
  await button(page, 'Sample fight').click()
  await expect(heading(page)).toHaveText('Trouble at the jump gate')
})

test('C21: a preset’s carrier is given more craft, and brings them all into a fleet in one step', async ({
  app: { page },
}) => {
  await startCampaign(page, /^Transhuman Space/)
  await goTo(page, 'Designs')
  await expect(page.getByText('Perihelion', { exact: true })).toBeVisible()
  await expect(page.getByText('Gannet', { exact: true })).toBeHidden()

  await page.getByText('Dandelion', { exact: true }).click()
  await button(page, 'Add craft…').click()
  await page.getByRole('option', { name: /Sower/ }).click()
  await expect(page.getByText('480 of 600 t of hangars')).toBeVisible()

  await goTo(page, 'Fleets')
  await button(page, 'New fleet').click()
  await button(page, 'Add ships').click()
  await page.getByRole('option', { name: /Dandelion.*7 craft/ }).click()
  await expect(page.getByRole('row', { name: /Sower/ })).toBeVisible()
  await expect(page.getByRole('row', { name: /Awl \d/ })).toHaveCount(6)
  await button(page, 'Undo').click()
  await expect(page.getByRole('row', { name: /Awl|Sower|Dandelion/ })).toHaveCount(0)
})

test('a new campaign’s encounters and battles open on its own ships, and take a closing speed in its units', async ({
  app,
}) => {
  const { page } = app
  await openFiles(app, 'test/fixtures/v1/home-guard.fleet.json')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Home Guard')
  await startCampaign(page, /^Alternity PL6/)

  await goTo(page, 'Encounters')
  await button(page, 'New encounter').click()
  await expect(side(page, 1).getByRole('heading')).toHaveText('Bailiff')

  await newBattle(page)
  await expect(heading(page)).toHaveText('The Vesta claim')
  await openForm(page, 'Start')
  await type(page, 'Closing speed', '4')
  await expect(page.getByText(/^Manoeuvre movement.*closing at 4 hexes a round/)).toBeVisible()
  await saved(page)

  await page.reload()
  await goTo(page, 'Campaign')
  await button(page, 'All campaigns').click()
  await button(page, /^Transhuman Space/).click()
  await expect(page.getByText('A pass at Ceres.')).toBeVisible()
  await newBattle(page)
  await openForm(page, 'Start')
  await expect(page.getByText(/^Vector movement.*closing at 20 km\/s/)).toBeVisible()
})
